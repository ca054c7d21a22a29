#pragma once

#include "games/duel/arena/bot_player.h"

#include <QList>

namespace quartet::duel {

/// A program's output as it is shown: its tabs and indents stay, and its lines end in `\n`.
QString withoutEmptyEnds(QString output);

/// What is kept of one bot's turn.
struct TurnNotes {
    /// Whether all of the texts are there: some may be cut short, or all dropped for later ones.
    enum class Extent { Whole, Cut, Dropped };

    std::optional<std::chrono::milliseconds> time{};
    QString debug{};
    QString errorOutput{};
    QString reply{};
    QString complaint{};
    /// As JSON, what its request held beside the match so far, such as `data`.
    QString extras{};
    /// As JSON, its `response` as later requests repeat it, if that was more than a direction.
    QString response{};
    Extent extent = Extent::Whole;

    bool operator==(const TurnNotes&) const = default;
};

/// Within the limits of a turn.
TurnNotes notesOn(const Answer& answer);

/// What the bots of a match were told and what they said, within limits of space. Turns count
/// from 1. The moves are in the replay, from which the rest of each request follows.
class Transcript {
public:
    /// In bytes a turn. Error output keeps its end, which says why a program died.
    static constexpr qsizetype longestErrorOutput = qsizetype{8} << 10;
    static constexpr qsizetype longestReply = qsizetype{2} << 10;
    /// In bytes of text for each bot. The earliest turns lose theirs first: the last ones lost it.
    static constexpr qsizetype largestSide = qsizetype{2} << 20;

    /// Both forget that side's later turns, as when a move has been taken back.
    void record(Side side, int turn, const Answer& answer);
    void record(Side side, int turn, TurnNotes notes);
    /// Null if nothing is known of that turn.
    const TurnNotes* find(Side side, int turn) const;
    bool covers(Side side) const { return !sides_[side].turns.isEmpty(); }

    Protocol protocol(Side side) const { return sides_[side].protocol; }
    void setProtocol(Side side, Protocol protocol) { sides_[side].protocol = protocol; }
    /// Takes over the sides that the other one covers.
    void merge(const Transcript& more);

    /// Compressed.
    QByteArray toBytes() const;
    /// Empty for bytes that hold none.
    static Transcript fromBytes(const QByteArray& bytes);

    bool operator==(const Transcript&) const = default;

private:
    struct Part {
        Protocol protocol = Protocol::Botzone;
        QList<TurnNotes> turns;

        bool operator==(const Part&) const = default;
    };

    BySide<Part> sides_;
};

} // namespace quartet::duel
