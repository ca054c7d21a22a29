#pragma once

#include "common/ui/play/app_services.h"

#include <QComboBox>

namespace quartet {

/// Offers everybody, or one player.
class PlayerFilter : public QComboBox {
    Q_OBJECT

public:
    explicit PlayerFilter(const AppServices& services);

    /// The choice stays if that player is still among them.
    void offer(QList<Participant> players);
    std::optional<Participant> chosen() const;

private:
    QString nameOf(const Participant& player) const;

    const AppServices& services_;
    QList<Participant> players_;
};

} // namespace quartet
