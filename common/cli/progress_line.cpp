#include "common/cli/progress_line.h"

#include "common/cli/output.h"
#include "common/platform/console.h"

namespace quartet::cli {

ProgressLine::ProgressLine() : isTerminal_(console::isTerminal(console::Stream::Errors)) {}

void ProgressLine::show(const QString& text) {
    if (isTerminal_ && (width_ == 0 || sinceShown_.hasExpired(100))) {
        printAside('\r' + text.leftJustified(width_));
        width_ = text.size();
        sinceShown_.start();
    }
}

void ProgressLine::clear() {
    if (width_ > 0) {
        printAside('\r' + QString(width_, ' ') + '\r');
        width_ = 0;
    }
}

} // namespace quartet::cli
