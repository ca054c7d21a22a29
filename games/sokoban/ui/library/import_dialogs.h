#pragma once

#include "games/sokoban/levels/importer.h"
#include "games/sokoban/ui/sokoban_context.h"

namespace quartet::sokoban {

/// Runs an import behind a progress dialog, sums it up, and then shows the library.
class ImportDialogs {
    Q_DECLARE_TR_FUNCTIONS(quartet::sokoban::ImportDialogs)

public:
    static void run(const QStringList& paths, QWidget& window, const SokobanContext& context);

private:
    static QString summaryOf(const Importer::Report& report);
    static void sumUp(const Importer::Report& report, bool isWhole, QWidget& window,
                      const SokobanContext& context);
    /// Calls `then` even if the player cancels.
    static void claim(const QStringList& shelves, QWidget& window, const SokobanContext& context,
                      const std::function<void()>& then);
};

} // namespace quartet::sokoban
