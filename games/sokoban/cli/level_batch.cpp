#include "games/sokoban/cli/level_batch.h"

#include "games/sokoban/cli/collection_operand.h"
#include "games/sokoban/formats/machine_marks.h"
#include "games/sokoban/formats/writer.h"

#include <QFileInfo>

namespace quartet::sokoban {
namespace {

Collection inputOf(const cli::Invocation& call) {
    if (!call.flags.isSet("out")) {
        return collectionFor(call);
    }
    const QString output = call.flags.value("out");
    checkWritable(output);
    if (formatOf(output) == FileFormat::Slc) {
        call.flags.complain(output + ": only Quartet reads solutions from SLC; for other programs, "
                                     "write a .sok file");
    }
    return collectionFor(call, output);
}

} // namespace

LevelBatch::LevelBatch(const cli::Invocation& call)
    : call_(call), collection_(inputOf(call)), range_(levelRangeFor(call.flags, collection_)) {}

void LevelBatch::run(const Work& work) {
    try {
        for (int number = range_.first; number <= range_.last && !isInterrupted(); ++number) {
            const Entry level = collection_.levels.at(number - 1);
            if (!level.isPlayable()) {
                call_.flags.complain(complaintAbout(collection_, number));
            }
            work(level, number, QString("Level %1 of %2").arg(number).arg(range_.last));
        }
    } catch (...) {
        write(); // A closed pipe must not cost the work of hours.
        throw;
    }
    write();
    interruption_.checkOutput();
}

void LevelBatch::keep(int number, const Solution& solution) {
    QList<Solution>& solutions = collection_.levels[number - 1].solutions;
    // On several threads each run finds another solution, and those must not pile up.
    const auto makesItNeedless = [&](const Solution& old) {
        return old.moves == solution.moves ||
               (tellsOfMachine(old.title, old.notes) && old.moves.size() <= solution.moves.size() &&
                old.pushes <= solution.pushes);
    };
    if (std::ranges::none_of(solutions, makesItNeedless)) {
        solutions << solution;
        hasChanged_ = true;
    }
}

void LevelBatch::write() const {
    const QString output = call_.flags.value("out");
    if (!output.isEmpty() &&
        (hasChanged_ || QFileInfo(output) != QFileInfo(call_.operands.front()))) {
        writeCollectionFile(output, collection_);
    }
}

} // namespace quartet::sokoban
