#include "common/storage/ghosts.h"

#include "common/core/session.h"
#include "common/storage/replay_format.h"

namespace quartet {

Attachment attachGhost(const Replay& ghost) {
    return [text = QString(writeReplay(ghost))](Database& database, qint64 save) {
        database.run("INSERT INTO save_ghosts VALUES (?, ?) ON CONFLICT DO UPDATE "
                     "SET replay = excluded.replay WHERE replay <> excluded.replay",
                     {save, text});
    };
}

std::optional<Replay> savedGhost(Store& store, const GameRules& game, const Setup& saved) {
    const QVariantList key{store.profile(), sqlText(game.id),
                           sqlText(game.modeOf(saved.category).slotOf(saved.category))};
    return store.read([&](Database& database) -> std::optional<Replay> {
        const QVariant text =
            database.value("SELECT save_ghosts.replay FROM save_ghosts JOIN saves "
                           "ON save = id WHERE (profile, game, slot) = (?, ?, ?)",
                           key);
        if (!text.isValid()) {
            return std::nullopt;
        }
        Replay ghost = readReplay(text.toByteArray(), store.schema().upgradeReplay);
        // Another window may have written its own game over the race.
        const bool belongs =
            ghost.setup.seed == saved.seed && ghost.setup.category == saved.category;
        return belongs && verify(game, ghost) ? std::optional(std::move(ghost)) : std::nullopt;
    });
}

} // namespace quartet
