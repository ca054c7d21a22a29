#include "common/ui/network/join_page.h"

#include "common/net/discovery.h"
#include "common/net/guest.h"
#include "common/storage/cause.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>

namespace quartet {

JoinPage::JoinPage(const GameModule& game, AppServices services)
    : NetworkPage(game, std::move(services)),
      finder_(new net::GameFinder(QString::fromStdString(game.rules().id), this)),
      address_(new QLineEdit), join_(makeButton(Emphasis::Primary)) {
    constexpr int longestAddress = 260;
    address_->setMaxLength(longestAddress);
    address_->setFont(fontFor(TextStyle::Body));
    join_->setMinimumWidth(scaledByFont(14 * Theme::spacing));
    buttons().addWidget(address_, 1);
    buttons().addWidget(join_);
    connect(finder_, &net::GameFinder::changed, this, &JoinPage::showGames);
    connect(this, &NetworkPage::entryChosen, this, [this] { join(currentKey()); });
    connect(address_, &QLineEdit::returnPressed, this, [this] { join(address_->text()); });
    connect(join_, &QPushButton::clicked, this, [this] {
        if (guest_) {
            guest_.reset();
            showStatus();
        } else {
            join(address_->text().trimmed().isEmpty() ? currentKey() : address_->text());
        }
    });
    keepTranslated(this, [this] {
        setTexts(tr("Join a game"),
                 tr("Your friend chooses Host, and then admits you as “%1”.").arg(ownName()));
        address_->setAccessibleName(tr("The host’s address"));
        address_->setPlaceholderText(tr("Or type the host’s address"));
        showGames();
    });
}

void JoinPage::join(const QString& address) {
    guest_.reset();
    problem_.clear();
    const std::optional<net::Address> host = net::Address::fromText(address);
    if (!host) {
        problem_ = address.trimmed().isEmpty()
                       ? tr("Pick a game, or type an address.")
                       : tr("That is no address. The host’s page shows theirs.");
        showStatus();
        return;
    }
    try {
        guest_ =
            std::make_shared<net::Guest>(game().rules(), services().signedIn,
                                         net::Hello{.name = ownName()}, *host, services().clock);
    } catch (const InvalidData& error) {
        problem_ = causeOf(error);
        showStatus();
        return;
    }
    // Queued, since the guest may be dropped. By then it may be another.
    const auto follow = [this] {
        if (guest_ && guest_->end()) {
            problem_ = std::exchange(guest_, nullptr)->endText();
            showStatus();
        } else if (guest_ && guest_->game().number > 0) {
            services().launcher->playOverNetwork(game(), std::exchange(guest_, nullptr));
        }
    };
    connect(guest_.get(), &net::Link::started, this, follow, Qt::QueuedConnection);
    connect(guest_.get(), &net::Link::ended, this, follow, Qt::QueuedConnection);
    showStatus();
}

void JoinPage::showGames() {
    QList<std::pair<QString, QString>> entries;
    for (const auto& [host, sender, age] : finder_->games()) {
        const QString address =
            net::Address{sender.toString(), static_cast<quint16>(host.port)}.toText();
        entries.append(
            {QStringList{host.name, game().describeMode(host.mode.toStdString()).title, address}
                 .join(" · "),
             address});
    }
    fillList(entries);
    showStatus();
}

void JoinPage::showStatus() {
    join_->setText(guest_ ? tr("Cancel") : tr("Join"));
    if (guest_) {
        setStatus(tr("Waiting for the host to admit you…"));
    } else if (!problem_.isEmpty()) {
        setStatus(problem_);
    } else if (!finder_->problem().isEmpty()) {
        setStatus(tr("Games cannot be looked for: %1").arg(finder_->problem()));
    } else {
        setStatus(list().count() == 0 ? tr("Looking for games…") : tr("Pick a game."));
    }
}

} // namespace quartet
