#pragma once

#include "games/sokoban/editor/draft_file.h"

#include <QCoreApplication>

#include <functional>

class QWidget;

namespace quartet::sokoban::editor {

/// The question, at the start, about drafts that were left behind.
class DraftOffer {
    Q_DECLARE_TR_FUNCTIONS(quartet::sokoban::editor::DraftOffer)

public:
    using Resume = std::function<void(const LeftDraft&)>;

    /// One after another. A draft that is neither taken up nor discarded stays for the next start.
    static void askAboutEach(QList<LeftDraft> drafts, QWidget& window, const Resume& resume);
};

} // namespace quartet::sokoban::editor
