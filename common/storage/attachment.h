#pragma once

#include "common/storage/database.h"

namespace quartet {

/// Writes what belongs to a result or a saved game, in the transaction that writes that row.
/// It may run much later, so it must own all that it uses.
using Attachment = std::function<void(Database& database, qint64 row)>;

/// A player that has something to be stored with its game, as a bot has its transcript.
class NoteTaker {
public:
    virtual ~NoteTaker() = default;

    /// Both hold the notes as they are now.
    virtual Attachment notesForResult() const = 0;
    virtual Attachment notesForSave() const = 0;
};

} // namespace quartet
