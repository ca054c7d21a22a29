#pragma once

#include "common/core/result.h"
#include "common/core/setup.h"
#include "common/storage/database.h"
#include "common/storage/replay_format.h"

#include <QJsonDocument>

// How the core's values lie in the columns of the shared tables.
namespace quartet {

/// For `game, mode, options, difficulty, board`.
inline QVariantList columnsOf(const Category& category) {
    return {sqlText(category.game), sqlText(category.mode),
            QString(QJsonDocument(toJson(category.options)).toJson(QJsonDocument::Compact)),
            sqlText(difficultyId(category.difficulty)), sqlText(category.board)};
}

inline Category categoryOf(const QSqlQuery& row) {
    return {textOf(row, "game"),
            textOf(row, "mode"),
            difficultyFromId(textOf(row, "difficulty")).value_or(Difficulty::Easy),
            textOf(row, "board"),
            optionsFrom(QJsonDocument::fromJson(row.value("options").toByteArray()).object()),
            textOf(row, "title")};
}

/// For `kind, player, name`.
inline QVariantList columnsOf(const Participant& participant) {
    return {sqlText(kindId(participant.kind)), static_cast<qint64>(participant.id),
            sqlText(participant.name)};
}

inline Participant participantOf(const QSqlQuery& row) {
    return {kindFromId(textOf(row, "kind")).value_or(Participant::Kind::Guest), textOf(row, "name"),
            row.value("player").toLongLong()};
}

/// What creditedParticipantOf() needs, beside the columns of `participants`.
inline constexpr const char* profileNameColumn =
    "(SELECT name FROM profiles WHERE profiles.id = participants.profile) AS profile_name";

/// The profile that a seat counts for, which a game for one does not name; or else who sat there.
inline Participant creditedParticipantOf(const QSqlQuery& row) {
    return row.isNull("profile_name")
               ? participantOf(row)
               : Participant{Participant::Kind::Profile, textOf(row, "profile_name"),
                             row.value("profile").toLongLong()};
}

/// For `outcome, score, effort, assisted`.
inline QVariantList columnsOf(const Result& result) {
    return {sqlText(outcomeId(result.outcome)), result.score, result.effort, result.assisted};
}

inline Result resultOf(const QSqlQuery& row) {
    return {outcomeFromId(textOf(row, "outcome")).value_or(Outcome::Unfinished),
            row.value("score").toInt(), row.value("effort").toInt(),
            row.value("assisted").toBool()};
}

inline QDateTime finishOf(const QSqlQuery& row) {
    return QDateTime::fromSecsSinceEpoch(row.value("finished_at").toLongLong());
}

} // namespace quartet
