#include "common/cli/interruption.h"

#include "common/cli/output.h"
#include "common/platform/terminal.h"

namespace quartet::cli {

Interruption::Interruption()
    : poller_([this](const std::stop_token& isOver) {
          while (!isOver.stop_requested()) {
              if (TerminationWatch::isRequested() || outputHasNoReader()) {
                  stop_.request_stop();
                  return;
              }
              std::this_thread::sleep_for(std::chrono::milliseconds(5));
          }
      }) {}

void Interruption::checkOutput() const {
    if (stop_.stop_requested() && !TerminationWatch::isRequested()) {
        throw OutputClosed();
    }
}

ExitStatus Interruption::conclude(const CommandLine& flags, qint64 finished, qint64 wanted,
                                  const QString& things) const {
    if (finished == wanted) {
        return ExitStatus::Done;
    }
    checkOutput();
    flags.complain(QString("interrupted after %1 of %2 %3").arg(finished).arg(wanted).arg(things));
    return ExitStatus::AnswerIsNo;
}

} // namespace quartet::cli
