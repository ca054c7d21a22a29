#include "common/platform/terminal.h"

#include <QChar>

namespace quartet::cli {

/// Qt does not give a character's East Asian width, but its script comes close.
int columnsOf(char32_t character) {
    if (QChar::isMark(character)) {
        return 0;
    }
    switch (QChar::script(character)) {
    case QChar::Script_Han:
    case QChar::Script_Hangul:
    case QChar::Script_Hiragana:
    case QChar::Script_Katakana:
        return 2;
    default:
        return QChar::decompositionTag(character) == QChar::Wide ? 2 : 1;
    }
}

void surviveClosedPipes() {}

bool outputHasNoReader() {
    return false;
}

void endAsByClosedPipe() {}

} // namespace quartet::cli
