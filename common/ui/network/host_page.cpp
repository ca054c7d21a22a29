#include "common/ui/network/host_page.h"

#include "common/net/host.h"
#include "common/storage/cause.h"
#include "common/ui/play/cue_listener.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QRandomGenerator>

namespace quartet {

HostPage::HostPage(const GameModule& game, const Setup& setup, AppServices services)
    : NetworkPage(game, std::move(services)), board_(QString::fromStdString(setup.category.board)),
      turnAway_(makeButton(Emphasis::Secondary)), admit_(makeButton(Emphasis::Primary)) {
    buttons().addStretch();
    buttons().addWidget(turnAway_);
    buttons().addWidget(admit_);
    listen(setup);
    connect(&list(), &QListWidget::currentRowChanged, this, [this](int row) {
        admit_->setEnabled(row >= 0);
        turnAway_->setEnabled(row >= 0);
    });
    admit_->setEnabled(false);
    turnAway_->setEnabled(false);
    connect(this, &NetworkPage::entryChosen, admit_, &QPushButton::click);
    connect(admit_, &QPushButton::clicked, this, [this] { host_->admit(currentKey().toInt()); });
    connect(turnAway_, &QPushButton::clicked, this,
            [this] { host_->turnAway(currentKey().toInt()); });
    keepTranslated(this, [this] {
        setTexts(tr("Host a game"), addressNote());
        turnAway_->setText(tr("Turn away"));
        admit_->setText(tr("Admit"));
        showApplicants();
    });
}

/// Seats go round from game to game, and each game has a new seed.
void HostPage::listen(const Setup& setup) {
    const auto plan = [setup, seed = services().seed](int number) {
        net::Start start{.setup = setup,
                         .hostSeat = (number - 1) % static_cast<int>(setup.participants.size())};
        start.setup.seed = seed.value_or(QRandomGenerator::system()->generate());
        return start;
    };
    // Any port will do if another window has the usual one.
    for (const quint16 port : {net::usualPort, quint16{0}}) {
        try {
            host_ = std::make_shared<net::Host>(game().rules(), services().signedIn, ownName(),
                                                plan, net::Address{{}, port}, services().clock);
        } catch (const InvalidData& error) {
            problem_ = causeOf(error);
            continue;
        }
        // Queued, so that one who is refused at once is never shown.
        connect(host_.get(), &net::Host::applicantsChanged, this, &HostPage::showApplicants,
                Qt::QueuedConnection);
        connect(
            host_.get(), &net::Link::started, this,
            [this] { services().launcher->playOverNetwork(game(), host_); }, Qt::QueuedConnection);
        return;
    }
}

QString HostPage::addressNote() const {
    if (!host_) {
        return {};
    }
    QStringList addresses;
    for (const auto& [address, prefix] : net::ownNetworks()) {
        if (!address.isLoopback() || addresses.isEmpty()) {
            addresses << net::Address{address.toString(), host_->port()}.toText();
        }
    }
    return tr("Your friend chooses Join, and picks “%1” from the list or types your address: %2")
        .arg(ownName(), addresses.join(tr(" or ")));
}

void HostPage::showApplicants() {
    if (!host_) {
        setStatus(tr("Quartet cannot listen on the network: %1").arg(problem_));
        return;
    }
    QList<std::pair<QString, QString>> entries;
    for (const net::Applicant& applicant : host_->applicants()) {
        QString text = tr("%1, at %2").arg(applicant.name, applicant.address.toString());
        if (!applicant.board.isEmpty() && applicant.board != board_) {
            text = tr("%1, can join only a game with the rules “%2”").arg(text, applicant.board);
        }
        entries.append({text, QString::number(applicant.id)});
    }
    if (list().count() == 0 && !entries.isEmpty()) {
        sound(*this, {Sound::Hint});
    }
    fillList(entries);
    setStatus(entries.isEmpty() ? tr("Waiting for somebody to ask…")
                                : tr("Somebody asks to join. Admit only whom you expect."));
}

} // namespace quartet
