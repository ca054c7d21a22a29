#include "games/sokoban/cli/generate_command.h"

#include "common/cli/interruption.h"
#include "common/cli/output.h"
#include "common/cli/progress_line.h"
#include "games/sokoban/ai/generator/generator.h"
#include "games/sokoban/ai/generator/measure.h"
#include "games/sokoban/formats/level_file.h"
#include "games/sokoban/formats/writer.h"

namespace quartet::sokoban {
namespace {

constexpr int mostLevels = 10'000;
constexpr int mostEffort = 100;

Entry entryOf(const GeneratedLevel& level, const QString& title) {
    const Metrics measured = measure(level.board, level.solution);
    Entry entry = entryFor(level.board);
    entry.title = title;
    entry.notes = QString("Par: %1\nBox lines: %2\nBox changes: %3")
                      .arg(parFor(level.solution.size()))
                      .arg(measured.boxLines)
                      .arg(measured.boxChanges);
    entry.solutions = {{"Solution", level.solution, measured.pushes}};
    return entry;
}

void printJson(const GeneratedLevel& level, int number, std::uint64_t seed) {
    const Metrics measured = measure(level.board, level.solution);
    const QStringList board =
        QString::fromStdString(level.board.toText()).split(u'\n', Qt::SkipEmptyParts);
    cli::printRows(
        {"number", "seed", "board", "lurd", "moves", "pushes", "box_lines", "box_changes", "par"},
        {{number, qulonglong{seed}, board, lurdOf(level.board, level.solution), measured.moves,
          measured.pushes, measured.boxLines, measured.boxChanges, parFor(level.solution.size())}},
        cli::OutputFormat::JsonLines);
}

ExitStatus run(const cli::Invocation& call) {
    const std::uint64_t firstSeed = call.flags.number<std::uint64_t>("seed").value_or(1);
    const int count = call.flags.number("count", 1, mostLevels).value_or(1);
    const int effort = call.flags.number("effort", 1, mostEffort).value_or(1);
    const Difficulty difficulty =
        call.flags.parsed("difficulty", "easy, medium or hard", difficultyFromId)
            .value_or(Difficulty::Medium);
    const QString name = QString::fromStdString(std::string(difficultyId(difficulty)));

    Collection collection{.title = QString("Generated %1 levels").arg(name),
                          .author = "Quartet's generator"};
    const bool isJson = call.format == cli::OutputFormat::JsonLines;
    const cli::Interruption interruption;
    cli::ProgressLine progress;
    int made = 0;
    while (made < count && !interruption.isRequested()) {
        progress.show(QString("Level %1 of %2").arg(made + 1).arg(count));
        const std::uint64_t seed = firstSeed + static_cast<std::uint64_t>(made);
        const std::optional<GeneratedLevel> level =
            generate(seed, difficulty, interruption.token(), effort);
        progress.clear();
        if (!level) {
            break;
        }
        ++made;
        if (isJson) {
            printJson(*level, made, seed);
        } else {
            collection.levels << entryOf(*level, QString("Seed %1").arg(seed));
        }
    }
    if (!collection.levels.isEmpty()) {
        collection.notes = QString("Made by quartet-cli sokoban generate --seed %1 --count %2 "
                                   "--difficulty %3 --effort %4")
                               .arg(firstSeed)
                               .arg(made)
                               .arg(name)
                               .arg(effort);
        cli::print(QString::fromUtf8(writeSok(collection)));
    }
    return interruption.conclude(call.flags, made, count, "levels");
}

} // namespace

cli::Command generateCommand() {
    return {.name = "sokoban generate",
            .synopsis = "[--seed N] [--count N] [--difficulty D] [--effort N]",
            .options = {{"seed", "The first level's seed; the others count up from it (1).", "N"},
                        {"count", "How many levels to make (1).", "N"},
                        {"difficulty", "easy, medium or hard (medium).", "D"},
                        {"effort", "Search N times as long for each level (1).", "N"}},
            .run = run};
}

} // namespace quartet::sokoban
