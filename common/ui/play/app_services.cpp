#include "common/ui/play/app_services.h"

#include <QMap>

namespace quartet {

QString AppServices::nameOf(const Participant& participant) {
    QString name = QString::fromStdString(participant.name);
    switch (participant.kind) {
    case Participant::Kind::Guest:
        return tr("Guest");
    case Participant::Kind::BuiltInBot:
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
