#include "common/cli/progress_line.h"

#include "common/platform/terminal.h"

#include <QTextStream>

namespace quartet::cli {

ProgressLine::ProgressLine() : isTerminal_(errorsGoToTerminal()) {}

void ProgressLine::show(const QString& text) {
    if (isTerminal_ && (width_ == 0 || sinceShown_.hasExpired(100))) {
        QTextStream(stderr) << '\r' << text.leftJustified(width_);
        width_ = text.size();
        sinceShown_.start();
    }
}

void ProgressLine::clear() {
    if (width_ > 0) {
        QTextStream(stderr) << '\r' << QString(width_, ' ') << '\r';
        width_ = 0;
    }
}

} // namespace quartet::cli
