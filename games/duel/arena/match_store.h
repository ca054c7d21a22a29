#pragma once

#include "common/storage/results.h"
#include "games/duel/arena/bot_match.h"

/// Matches between bots, stored with their transcripts.
namespace quartet::duel {

/// In bytes, compressed, for all transcripts together. The oldest go first; their results stay.
inline constexpr qint64 roomForTranscripts = qint64{64} << 20;

/// Stores the result and the transcript together, and lets `also` write in the same transaction.
/// Returns the result's id, or nothing if the file cannot take it now: then it waits in the queue.
std::optional<qint64> storeMatch(Store& store, const PlayedMatch& match, Attachment also = {});

/// Adds to whatever transcript the result has, and makes room for it.
void insertTranscript(Database& database, qint64 result, const Transcript& transcript,
                      qint64 room = roomForTranscripts);
/// Nothing if the match had none, or if it has been dropped.
std::optional<Transcript> transcriptOf(Store& store, qint64 result);

/// One side's transcript of an unfinished game goes with its save, under the game's seed.
void saveTranscript(Database& database, qint64 save, Side side, std::uint64_t seed,
                    const Transcript& transcript);
/// Among the saves of the store's profile. Empty if there is none.
Transcript savedTranscript(Store& store, Side side, std::uint64_t seed);

/// For the game's schema.
QStringList transcriptTables();

} // namespace quartet::duel
