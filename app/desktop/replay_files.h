#pragma once

#include "common/core/record.h"

#include <QCoreApplication>

#include <functional>

class QWidget;

namespace quartet {

/// Asks for replay files, and explains in a dialog when one cannot be read or written.
class ReplayFiles {
    Q_DECLARE_TR_FUNCTIONS(quartet::ReplayFiles)

public:
    using Use = std::function<void(const Record&)>;

    static void askToOpen(QWidget* parent, Use use);
    static void askToExport(QWidget* parent, const Record& record);
    /// Explains the InvalidData that reading the file, or `use`, throws.
    static void open(QWidget* parent, const QString& path, const Use& use);
};

} // namespace quartet
