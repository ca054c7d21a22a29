#include "games/duel/arena/java_outline.h"

#include <QRegularExpression>

namespace quartet::duel {
namespace {

QString withoutCommentsAndLiterals(QString text) {
    static const QRegularExpression noise(
        R"re(//[^\n]*|/\*.*?\*/|""".*?"""|"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+')re",
        QRegularExpression::DotMatchesEverythingOption);
    return text.replace(noise, " ");
}

QString outsideBraces(const QString& code) {
    QString outside;
    int depth = 0;
    for (const QChar character : code) {
        depth += character == '{' ? 1 : 0;
        outside += depth == 0 ? character : QChar(' ');
        depth -= character == '}' ? 1 : 0;
    }
    return outside;
}

QStringList capturesOf(const QString& pattern, const QString& text) {
    const QRegularExpression expression(pattern, QRegularExpression::UseUnicodePropertiesOption);
    QStringList captures;
    for (const QRegularExpressionMatch& match : expression.globalMatch(text)) {
        captures << match.captured(1);
    }
    return captures;
}

} // namespace

JavaOutline outlineOf(const QString& javaSource) {
    const QString code = withoutCommentsAndLiterals(javaSource);
    const QString top = outsideBraces(code).simplified();
    const QString type = R"((?<![\w.])(?:class|interface|enum|record) ([\w$]+))";
    JavaOutline outline;
    outline.package = capturesOf(R"(\bpackage ([\w.]+))", top).value(0);
    outline.types = capturesOf(type, top);
    outline.publicType = capturesOf(R"(\bpublic (?:\w+ )*?)" + type, top).value(0);
    if (top.contains("BotInterface") && !outline.types.contains("BotInterface")) {
        outline.botInterfacePackages = capturesOf(R"(([\w.]+)\.BotInterface\b)", top)
                                       << outline.package;
    }
    // A Botzone bot may read input.txt too, when its writer tries it at home.
    const bool readsJson = code.contains("org.json") || javaSource.contains("requests");
    const bool looksLikeTheCourse = outline.types.contains("Bot") || code.contains("nextMove") ||
                                    javaSource.contains("input.txt");
    if (top.contains("BotInterface") || (looksLikeTheCourse && !readsJson)) {
        outline.likelyProtocol = Protocol::KingOfBots;
    }
    return outline;
}

} // namespace quartet::duel
