#include "games/sokoban/formats/sok_notes.h"

#include "games/sokoban/formats/level_builder.h"
#include "games/sokoban/formats/symbols.h"

namespace quartet::sokoban {
namespace {

using Kind = TextLine::Kind;

/// Lines from which values are taken one by one. What is left over is the notes.
class Passage {
public:
    explicit Passage(std::span<const TextLine> lines) : lines_(lines), isTaken_(lines.size()) {}

    std::size_t size() const { return lines_.size(); }
    const TextLine& operator[](std::size_t index) const { return lines_[index]; }
    bool isTaken(std::size_t index) const { return isTaken_[index]; }
    void take(std::size_t index) { isTaken_[index] = true; }

    /// Sets `value` from the first line that gives one for the key, or from an exact line.
    void takeProperty(QStringView key, QString& value) {
        bool isFound = false;
        for (std::size_t index = 0; index < size(); ++index) {
            if (const auto exact = exactValue(lines_[index], key)) {
                value = *exact;
                isFound = true;
            } else if (const Property property = propertyOf(lines_[index]);
                       !isFound && property.is(key)) {
                take(index);
                isFound = !property.value.isEmpty();
                value = isFound ? property.value.toString() : value;
            }
        }
    }

    QString notes() const { return notes(0, size()); }

    QString notes(std::size_t first, std::size_t end) const {
        QString notes;
        bool isFirst = true;
        bool startsParagraph = false;
        for (std::size_t index = first; index < end; ++index) {
            const TextLine& line = lines_[index];
            const auto exact = exactValue(line, u"Note");
            const bool isEmptyComment = line.kind == Kind::Comment && line.text.isEmpty();
            startsParagraph = startsParagraph || line.followsBlank || isEmptyComment;
            if (isTaken(index) || line.text.isEmpty() || (line.kind == Kind::Exact && !exact)) {
                continue;
            }
            if (!std::exchange(isFirst, false)) {
                notes += QStringView(startsParagraph ? u"\n\n" : u"\n");
            }
            startsParagraph = false;
            notes += exact ? QStringView(*exact) : line.text;
        }
        notes.squeeze();
        return notes;
    }

private:
    std::span<const TextLine> lines_;
    std::vector<bool> isTaken_;
};

/// Moves over one or more lines.
struct Block {
    std::size_t first = 0;
    std::size_t end = 0;
    QString lurd{};
    /// The key, if the moves start on its line: `Solution: rrU`.
    QStringView key{};
    /// Its title's line, or else `first`.
    std::size_t top = first;
};

/// `searched` is how far earlier calls have looked for the end of a block. Without it, a long run
/// of lines that end in counts would be gone through once for each of them.
std::optional<Block> blockAt(const Passage& passage, std::size_t first, std::size_t& searched) {
    const TextLine& opening = passage[first];
    Property property = propertyOf(opening);
    // The key may have colons of its own: `Solution (Moves: 3): rrU`.
    if (const qsizetype colon = opening.text.lastIndexOf(u':');
        colon > 0 && property.value.contains(u':') && announcesMoves(property.key)) {
        property = {opening.text.first(colon).trimmed(), opening.text.sliced(colon + 1).trimmed()};
    }
    const bool isKeyed = announcesMoves(property.key);
    const QStringView start = isKeyed ? property.value : opening.text;
    if ((!isKeyed && opening.kind != Kind::Text) || !looksLikeMoves(start)) {
        return std::nullopt;
    }
    constexpr Symbols continuation("lurdLURD0123456789()*[]{} \t");
    std::size_t end = first + 1;
    for (searched = std::max(searched, end);
         searched < passage.size() && !passage[searched].followsBlank &&
         passage[searched].kind == Kind::Text && continuation.makeUp(passage[searched].text);
         ++searched) {
        // A count may be split between lines, but cannot end the moves.
        end = digits.has(passage[searched].text.back()) ? end : searched + 1;
    }
    Block block{first, end, start.toString(), isKeyed ? property.key : QStringView()};
    for (std::size_t index = first + 1; index < end; ++index) {
        block.lurd += passage[index].text.trimmed();
    }
    return block;
}

bool hasTitleLine(const Passage& passage, const Block& block, std::size_t endOfPreviousBlock) {
    if (!block.key.isEmpty() || block.first <= endOfPreviousBlock) {
        return false;
    }
    const std::size_t index = block.first - 1;
    const TextLine& line = passage[index];
    if (passage.isTaken(index) || (line.kind != Kind::Text && line.kind != Kind::Comment)) {
        return false;
    }
    return announcesMoves(line.text) ||
           (!hasCommonKey(line.text) && (line.followsBlank || index == endOfPreviousBlock));
}

std::optional<Block> nextBlock(const Passage& passage, std::size_t from, std::size_t& searched) {
    for (std::size_t index = from; index < passage.size(); ++index) {
        if (auto block = blockAt(passage, index, searched)) {
            block->top -= hasTitleLine(passage, *block, from) ? 1U : 0U;
            return block;
        }
    }
    return std::nullopt;
}

/// The lines from one block to the next are its own notes.
void takeMoves(Entry& level, Passage& passage, ReadQuota& quota) {
    SolutionChecker checker(level, quota);
    std::size_t searched = 0;
    for (auto next = nextBlock(passage, 0, searched); next;) {
        const Block block = std::move(*next);
        next = nextBlock(passage, block.end, searched);
        const std::size_t end = next ? next->top : passage.size();
        QString title =
            (block.top < block.first ? passage[block.top].text.trimmed() : block.key).toString();
        if (block.end < passage.size()) {
            title = exactValue(passage[block.end], u"Solution").value_or(title);
        }
        if (checker.offer(title, block.lurd, passage[block.first].number,
                          passage.notes(block.end, end)) != SolutionChecker::Verdict::Refused) {
            for (std::size_t taken = block.top; taken < end; ++taken) {
                passage.take(taken);
            }
        }
    }
}

/// Many files have no key for their name, but start with it: `; Microban`.
bool startsWithName(std::span<const TextLine> lines) {
    constexpr qsizetype longestName = 60;
    return !lines.empty() && lines[0].kind == Kind::Comment && !lines[0].text.contains(u':') &&
           lines[0].text.size() <= longestName && (lines.size() == 1 || lines[1].followsBlank);
}

} // namespace

void readFileNotes(Collection& collection, std::span<const TextLine> lines) {
    Passage passage(lines);
    for (const QStringView key : {u"Collection", u"Title", u"Set", u"Name"}) {
        if (collection.title.isEmpty()) {
            passage.takeProperty(key, collection.title);
        }
    }
    if (collection.title.isEmpty() && startsWithName(lines)) {
        collection.title = lines[0].text.toString();
        passage.take(0);
    }
    passage.takeProperty(u"Author", collection.author);
    for (const TextLine& line : lines) {
        // Files that were made from SLC name the author as it does. With a year it is a notice.
        const Property property = propertyOf(line);
        if (collection.author.isEmpty() && property.is(u"Copyright") &&
            !digits.occurIn(property.value)) {
            collection.author = property.value.toString();
        }
    }
    collection.notes = passage.notes();
}

void readLevelNotes(Entry& level, std::span<const TextLine> lines, ReadQuota& quota) {
    Passage passage(lines);
    passage.takeProperty(u"Title", level.title);
    passage.takeProperty(u"Author", level.author);
    level.notes = passage.notes();
    markAsOtherGame(level, otherGameIn(level.notes));
    takeMoves(level, passage, quota);
    if (level.hasMoves()) {
        level.notes.clear(); // Or both would be in memory at once.
        level.notes = passage.notes();
    }
}

bool hasCommonKey(QStringView text) {
    constexpr auto keys = std::to_array<QStringView>({u"Author",
                                                      u"Collection",
                                                      u"Comment",
                                                      u"Copyright",
                                                      u"Date",
                                                      u"Date Created",
                                                      u"Date of Last Change",
                                                      u"Description",
                                                      u"Difficulty",
                                                      u"E-Mail",
                                                      u"Email",
                                                      u"Game",
                                                      u"Homepage",
                                                      u"http",
                                                      u"https",
                                                      u"ID",
                                                      u"License",
                                                      u"Name",
                                                      u"Note",
                                                      u"Optimizer",
                                                      u"Set",
                                                      u"Solver",
                                                      u"Time",
                                                      u"Tip",
                                                      u"Title",
                                                      u"URL",
                                                      u"Web Site",
                                                      u"Website"});
    const Property property = propertyOf(text);
    return announcesMoves(property.key) ||
           std::ranges::any_of(keys, [&](QStringView key) { return property.is(key); });
}

bool announcesMoves(QStringView text) {
    constexpr auto words =
        std::to_array<QStringView>({u"solution", u"snapshot", u"savegame", u"moves", u"lurd"});
    return std::ranges::any_of(
        words, [&](QStringView word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace quartet::sokoban
