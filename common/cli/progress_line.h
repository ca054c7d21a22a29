#pragma once

#include <QElapsedTimer>
#include <QString>

namespace quartet::cli {

/// One line on standard error that says how far a command has got. Only a terminal shows it.
class ProgressLine {
public:
    ProgressLine();
    ~ProgressLine() { clear(); }
    Q_DISABLE_COPY_MOVE(ProgressLine)

    /// Cheap to call often: the line changes at most ten times a second.
    void show(const QString& text);
    /// Makes way for other output.
    void clear();

private:
    bool isTerminal_;
    qsizetype width_ = 0;
    QElapsedTimer sinceShown_;
};

} // namespace quartet::cli
