#include "games/sokoban/formats/slc_reader.h"

#include "games/sokoban/formats/exact_text.h"
#include "games/sokoban/formats/faults.h"
#include "games/sokoban/formats/level_builder.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace quartet::sokoban {
namespace {

/// Where the next `Level` element starts, or the end of the text.
qsizetype nextLevelIn(QStringView text, qsizetype from) {
    constexpr QStringView tag = u"<Level";
    for (qsizetype at = text.indexOf(tag, from); at >= 0; at = text.indexOf(tag, at + 1)) {
        if (at + tag.size() == text.size() || !text[at + tag.size()].isLetter()) {
            return at;
        }
    }
    return text.size();
}

QString valueOf(const QXmlStreamAttributes& attributes, const QString& name) {
    const QString exactName = name + exactSuffix.toString();
    return attributes.hasAttribute(exactName) ? unescaped(attributes.value(exactName))
                                              : attributes.value(name).trimmed().toString();
}

/// Qt's parser compares each of an element's attributes with every other.
void checkAttributeCounts(const QString& text) {
    constexpr int mostAttributes = 100;
    static const QRegularExpression crowdedTag(
        QString(R"(<[^\s<>]++(?:\s++[^\s=<>]++\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+')){%1})")
            .arg(mostAttributes + 1));
    if (text.contains(crowdedTag)) {
        refuse(FileMessages::tr("An XML element has more than the limit of %1 attributes.")
                   .arg(mostAttributes));
    }
}

/// Goes by the tags alone, which is many times faster than parsing.
void weigh(QStringView text, ReadQuota trial) {
    for (qsizetype first = nextLevelIn(text, 0); first < text.size();) {
        const QStringView level = text.sliced(first, nextLevelIn(text, first + 1) - first);
        BoardWeight weight;
        for (const QStringView tag : level.tokenize(u'<')) {
            if (tag.startsWith(u"L>")) {
                weight.add(tag.sliced(2));
            }
        }
        trial.spendOnLevel();
        trial.spendOnSquaresOrMoves(weight.squares());
        first += level.size();
    }
}

/// Whether the text, which follows an ampersand, starts as `amp;` or `#38;` does.
bool startsAsReference(QStringView text) {
    text = text.sliced(text.startsWith(u'#') ? 1 : 0);
    const auto* const end = std::ranges::find_if_not(text, [](QChar character) {
        return character == u'_' || (character.unicode() < 0x80 && character.isLetterOrNumber());
    });
    return end != text.begin() && end != text.end() && *end == u';';
}

/// Files that were written by a script or in an editor often leave "&" unescaped.
QString withAmpersandsEscaped(QStringView text) {
    QString escapedText;
    escapedText.reserve(text.size());
    qsizetype copied = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at] == u'<' && text.sliced(at).startsWith(u"<![CDATA[")) {
            const qsizetype end = text.indexOf(u"]]>", at);
            at = end < 0 ? text.size() : end;
        } else if (text[at] == u'&' && !startsAsReference(text.sliced(at + 1))) {
            escapedText.append(text.sliced(copied, at + 1 - copied)).append(u"amp;");
            copied = at + 1;
            if (escapedText.size() + text.size() - copied > mostBytes) {
                refuse(beyond(Limit::Bytes));
            }
        }
    }
    escapedText.append(text.sliced(copied));
    return escapedText;
}

/// Adds what one XML document holds to a collection.
class DocumentReader {
public:
    DocumentReader(QStringView document, int firstLine, Collection& collection, ReadQuota& quota)
        : xml_(QString::fromRawData(document.data(), document.size())), firstLine_(firstLine),
          collection_(collection), quota_(quota) {}

    /// Returns false if the XML is broken.
    bool readAll() {
        while (readToken()) {
        }
        return !xml_.hasError();
    }

    /// For a document that is one `Level`, and perhaps the end tags of the file.
    void readOneLevel() {
        const qsizetype before = collection_.levels.size();
        while (collection_.levels.size() == before && readToken()) {
        }
        if (collection_.levels.size() == before) {
            addBrokenLevel();
        }
    }

    /// How far the text was read without a fault: to the end of the last whole level.
    qsizetype soundLength() const { return soundLength_; }

    QString fault() const {
        return atLine(line(), FileMessages::tr("The XML is broken: %1").arg(xml_.errorString()));
    }

private:
    int line() const { return firstLine_ + static_cast<int>(xml_.lineNumber()) - 1; }

    bool readToken() {
        xml_.readNext();
        if (xml_.isDTD() && !xml_.entityDeclarations().isEmpty()) {
            refuse(FileMessages::tr("The file declares XML entities, which are refused because "
                                    "they can expand beyond any limit."));
        } else if (xml_.isStartElement()) {
            startElement();
        } else if (xml_.isEndElement()) {
            endElement();
        } else if (xml_.isCharacters()) {
            text_ += xml_.text();
        } else if (xml_.isEntityReference() && xml_.name() == u"nbsp") {
            text_ += u' ';
        }
        return !xml_.atEnd();
    }

    void startElement() {
        if (++depth_ > deepestXml) {
            refuse(beyond(Limit::XmlDepth));
        }
        if (xml_.name() == u"Level") {
            level_ = xml_.attributes();
            levelLine_ = line();
            rows_.clear();
        } else if (xml_.name() == u"LevelCollection") {
            collection_.author = valueOf(xml_.attributes(), "Copyright");
        } else if (xml_.name() == u"L" || xml_.name() == u"Title" ||
                   xml_.name() == u"Description" || isAddress()) {
            const QXmlStreamAttributes attributes = xml_.attributes();
            exactText_.reset();
            if (attributes.hasAttribute(exactSuffix.toString())) {
                exactText_ = unescaped(attributes.value(exactSuffix.toString()));
            }
            text_.clear();
        }
    }

    void endElement() {
        --depth_;
        if (level_ && xml_.name() == u"L") {
            rows_.append({exactText_.value_or(text_.remove(u'\n')), line()});
        } else if (level_ && xml_.name() == u"Level") {
            addLevel();
        } else if (!level_ && xml_.name() == u"Title") {
            collection_.title = exactText_.value_or(text_.trimmed());
        } else if (!level_ && xml_.name() == u"Description") {
            collection_.notes = exactText_.value_or(std::exchange(text_, {}).trimmed());
            otherGame_ = otherGameIn(collection_.notes);
        } else if (!level_ && isAddress() && !text_.trimmed().isEmpty()) {
            collection_.notes += QString(collection_.notes.isEmpty() ? "%1: %2" : "\n%1: %2")
                                     .arg(xml_.name(), text_.trimmed());
            text_.clear();
        }
    }

    bool isAddress() const { return xml_.name() == u"Email" || xml_.name() == u"Url"; }

    Entry describedLevel() {
        quota_.spendOnLevel();
        if (rows_.isEmpty()) {
            rows_.append({{}, levelLine_});
        }
        Entry level = levelFrom(rows_, quota_);
        const QXmlStreamAttributes attributes = level_.value_or(QXmlStreamAttributes());
        level.title = valueOf(attributes, "Id");
        level.author = valueOf(attributes, "Copyright");
        level.notes = valueOf(attributes, "Notes");
        markAsOtherGame(level, otherGame_);
        markAsOtherGame(level, otherGameIn(level.notes));
        SolutionChecker checker(level, quota_);
        const QList<QStringView> notes = attributes.value("SolutionNotes").split(u'\n');
        for (qsizetype index = 0;
             const QStringView solution :
             attributes.value("Solutions").tokenize(u'\n', Qt::SkipEmptyParts)) {
            const qsizetype colon = solution.lastIndexOf(u':');
            const QString title = unescaped(solution.first(std::max<qsizetype>(colon, 0)));
            const QString lurd = solution.sliced(colon + 1).toString();
            if (checker.offer(title, lurd, levelLine_, unescaped(notes.value(index++))) ==
                SolutionChecker::Verdict::Refused) {
                level.notes += "\n\n" + title + u'\n' + lurd;
                level.notes = std::exchange(level.notes, {}).trimmed(); // In place.
            }
        }
        return level;
    }

    void addLevel() {
        collection_.levels << describedLevel();
        level_.reset();
        soundLength_ = xml_.characterOffset();
    }

    void addBrokenLevel() {
        levelLine_ = firstLine_;
        Entry level = describedLevel();
        level.key.clear();
        level.solutions.clear();
        level.snapshots.clear();
        level.problem = fault();
        // The mark keeps the rows that are left from passing for a whole board once exported.
        level.rawRows = QString::fromStdString(level.rows + '?').split(u'\n');
        collection_.levels << level;
    }

    QXmlStreamReader xml_;
    int firstLine_;
    Collection& collection_;
    ReadQuota& quota_;
    int depth_ = 0;
    qsizetype soundLength_ = 0;
    QString otherGame_;
    QString text_;
    std::optional<QString> exactText_;
    /// The attributes of the `Level` that is being read.
    std::optional<QXmlStreamAttributes> level_;
    int levelLine_ = 0;
    QList<WrittenRow> rows_;
};

} // namespace

bool isSlc(QStringView text) {
    return text.trimmed().startsWith(u'<') &&
           (text.contains(u"<SokobanLevels") || text.contains(u"<LevelCollection"));
}

Collection readSlc(QString text, ReadQuota& quota) {
    weigh(text, quota);
    checkAttributeCounts(text);
    text = withAmpersandsEscaped(text);
    const QStringView whole = text;
    const auto linesIn = [](QStringView part) { return static_cast<int>(part.count(u'\n')); };
    const qsizetype start = whole.indexOf(u'<');

    Collection collection;
    DocumentReader reader(whole.sliced(start), 1 + linesIn(whole.first(start)), collection, quota);
    if (reader.readAll()) {
        return collection;
    }
    // A parser cannot go on after a fault, so each remaining level becomes a document of its own.
    qsizetype first = nextLevelIn(whole, start + reader.soundLength());
    int line = 1 + linesIn(whole.first(first));
    while (first < whole.size()) {
        const QStringView level = whole.sliced(first, nextLevelIn(whole, first + 1) - first);
        DocumentReader(level, line, collection, quota).readOneLevel();
        line += linesIn(level);
        first += level.size();
    }
    if (collection.levels.isEmpty()) {
        refuse(reader.fault());
    }
    return collection;
}

} // namespace quartet::sokoban
