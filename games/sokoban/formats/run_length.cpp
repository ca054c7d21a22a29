#include "games/sokoban/formats/run_length.h"

#include "games/sokoban/formats/limits.h"
#include "games/sokoban/formats/symbols.h"

#include <QVarLengthArray>

namespace quartet::sokoban {
namespace {

/// Small enough that the product of two does not overflow.
constexpr qint64 ceiling = 1'000'000'000;

struct Group {
    qint64 count = 1;
    /// The length of all that comes before it.
    qint64 start = 0;
};

using OpenGroups = QVarLengthArray<Group, deepestRunLength>;

/// Takes a count off the front of the text, or returns 1 if there is none.
qint64 takeCount(QStringView& text) {
    if (!digits.has(text.front())) {
        return 1;
    }
    qint64 count = 0;
    for (; !text.isEmpty() && digits.has(text.front()); text = text.sliced(1)) {
        count = std::min(ceiling, count * 10 + text.front().digitValue());
    }
    return count;
}

} // namespace

RunLengths measureRunLengths(QStringView text) {
    using enum RunLengths::Fault;
    OpenGroups groups;
    qint64 length = 0;
    for (; !text.isEmpty(); text = text.sliced(1)) {
        if (text.front() == u')' && !groups.isEmpty()) {
            const auto [count, start] = groups.back();
            groups.pop_back();
            length = std::min(ceiling, start + (length - start) * count);
            continue;
        }
        const qint64 count = takeCount(text);
        if (count == 0 || text.isEmpty() || text.front() == u')') {
            return {Malformed};
        }
        if (text.front() != u'(') {
            length = std::min(ceiling, length + count);
        } else if (groups.size() < deepestRunLength) {
            groups.append({count, length});
        } else {
            return {TooDeep};
        }
    }
    return {groups.isEmpty() ? None : Malformed, length};
}

QString expandRunLengths(QStringView text) {
    OpenGroups groups;
    QString expanded;
    expanded.reserve(text.size());
    for (; !text.isEmpty(); text = text.sliced(1)) {
        const qint64 count = takeCount(text);
        if (text.front() == u'(') {
            groups.append({count, expanded.size()});
        } else if (text.front() == u')') {
            const Group group = groups.back();
            groups.pop_back();
            if (group.count > 1) {
                expanded += expanded.sliced(group.start).repeated(group.count - 1);
            }
        } else if (count == 1) {
            expanded += text.front();
        } else {
            expanded.resize(expanded.size() + count, text.front());
        }
    }
    return expanded;
}

} // namespace quartet::sokoban
