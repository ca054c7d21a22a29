#include "common/ui/lobby.h"

#include <QMap>

namespace quartet {

QString Lobby::nameOf(const Contender& contender) {
    QString name = QString::fromStdString(contender.name);
    switch (contender.kind) {
    case Contender::Kind::Guest:
        return tr("Guest");
    case Contender::Kind::BuiltInBot:
        return QMap<QString, QString>{{"easy", tr("Easy bot")},
                                      {"medium", tr("Medium bot")},
                                      {"hard", tr("Hard bot")},
                                      {"expert", tr("Expert bot")}}
            .value(name, name);
    default:
        return name;
    }
}

} // namespace quartet
