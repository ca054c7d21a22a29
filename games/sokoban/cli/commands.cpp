#include "games/sokoban/cli/commands.h"

#include "games/sokoban/cli/collection_operand.h"
#include "games/sokoban/cli/generate_command.h"
#include "games/sokoban/cli/optimize_command.h"
#include "games/sokoban/cli/solve_command.h"
#include "games/sokoban/formats/faults.h"
#include "games/sokoban/formats/limits.h"
#include "games/sokoban/formats/writer.h"

#include <QTextStream>

namespace quartet::sokoban {
namespace {

using cli::Invocation;

QStringList boardOf(const Entry& level) {
    QStringList rows = QString::fromStdString(level.rows).split(u'\n');
    rows.removeLast();
    return rows;
}

ExitStatus list(const Invocation& call) {
    const Collection collection = collectionFor(call);
    const bool withBoards = call.format == cli::OutputFormat::JsonLines;
    QStringList fields{"number", "title", "author",   "width",
                       "height", "boxes", "playable", "problem"};
    if (withBoards) {
        fields << "board";
    }
    QList<QVariantList> rows;
    for (const Entry& level : collection.levels) {
        rows.append({rows.size() + 1, level.title,
                     level.author.isEmpty() ? collection.author : level.author, level.size.width,
                     level.size.height, level.boxes, level.isPlayable(), level.problem});
        if (withBoards) {
            rows.back().append(QVariant(boardOf(level)));
        }
    }
    cli::printRows(fields, rows, call.format);
    return ExitStatus::Done;
}

QString nameOf(Replayed::Result result) {
    switch (result) {
    case Replayed::Result::Solved:
        return "solved";
    case Replayed::Result::Unfinished:
        return "unfinished";
    case Replayed::Result::Illegal:
        return "illegal";
    }
    return {};
}

QString pipedMoves() {
    QString text = QTextStream(stdin).read(mostBytes + 1);
    if (text.size() > mostBytes) {
        refuse(
            QString("the moves are longer than the limit of %1 MiB").arg(mostBytes / 1024 / 1024));
    }
    return text;
}

/// With "-" the moves come from standard input, since an argument holds only so many.
Replayed replayGivenMoves(const Entry& level, const QString& given) {
    const Moves moves = readLurd(given == "-" ? pipedMoves() : given);
    return replayMoves(level.board(), std::span(moves.directions).first(moves.position));
}

ExitStatus verify(const Invocation& call) {
    Collection collection = collectionFor(call);
    const int count = static_cast<int>(collection.levels.size());
    const std::optional<int> chosen = call.flags.number("level", 1, count);
    const bool hasMoves = call.flags.isSet("moves");
    if (hasMoves && !chosen && count > 1) {
        throw UsageError(QString("--moves needs --level, as there are %1 levels").arg(count));
    }
    QList<QVariantList> rows;
    bool allAreSolved = true;
    for (int number = chosen.value_or(1); number <= chosen.value_or(count); ++number) {
        Entry& level = collection.levels[number - 1];
        if (!level.isPlayable() && (chosen || hasMoves)) {
            refuse(complaintAbout(collection, number));
        }
        if (hasMoves) {
            level.replays = {replayGivenMoves(level, call.flags.value("moves"))};
        } else if (level.hasRefusedMoves) {
            call.flags.complain(QString("level %1: %2").arg(number).arg(level.problem));
            allAreSolved = false;
        }
        for (const Replayed& replayed : std::as_const(level.replays)) {
            rows.append({number, nameOf(replayed.result), replayed.moves, replayed.pushes});
            allAreSolved = allAreSolved && replayed.result == Replayed::Result::Solved;
        }
    }
    if (rows.isEmpty()) {
        call.flags.complain("there is no stored solution to verify; give one with --moves");
        return ExitStatus::AnswerIsNo;
    }
    cli::printRows({"number", "result", "moves", "pushes"}, rows, call.format);
    return allAreSolved ? ExitStatus::Done : ExitStatus::AnswerIsNo;
}

ExitStatus convert(const Invocation& call) {
    writeCollectionFile(call.operands[1], collectionFor(call, call.operands[1]));
    return ExitStatus::Done;
}

} // namespace

QList<cli::Command> commands() {
    return {
        {.name = "sokoban list",
         .synopsis = "FILE [--encoding NAME]",
         .operands = {1, 1, "one file or folder"},
         .options = {encodingOption()},
         .run = list},
        {.name = "sokoban verify",
         .synopsis = "FILE [--level N] [--moves LURD]",
         .operands = {1, 1, "one file or folder"},
         .options = {{"level", "Only level N, counted from 1.", "N"},
                     {"moves", "Replay these moves (- reads them from standard input).", "LURD"},
                     encodingOption()},
         .run = verify},
        {.name = "sokoban convert",
         .synopsis = "IN OUT [--encoding NAME]",
         .operands = {2, 2, "a file or folder to read, and a .sok or .slc file to write"},
         .options = {encodingOption()},
         .run = convert},
        solveCommand(),
        optimizeCommand(),
        generateCommand()};
}

} // namespace quartet::sokoban
