#include "games/duel/workshop/test_tab.h"

#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/page_parts.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/duel/arena/limits.h"
#include "games/duel/arena/match_store.h"
#include "games/duel/arena/prepare.h"
#include "games/duel/arena/roster.h"
#include "games/duel/art/match_wording.h"
#include "games/duel/workshop/map_choice_box.h"
#include "games/duel/workshop/parts.h"
#include "games/duel/workshop/seed_box.h"
#include "games/duel/workshop/transcript_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QStackedWidget>

namespace quartet::duel {
namespace {

constexpr int step = Theme::spacing;

} // namespace

TestTab::TestTab(Store& store)
    : store_(store), bot_(new QComboBox), corner_(new QComboBox), rival_(new QComboBox),
      botzoneLimits_(new QCheckBox), maps_(new MapChoiceBox), seed_(new SeedBox),
      watch_(makeButton(Emphasis::Secondary)), play_(makeButton(Emphasis::Primary)),
      status_(makeLabel(TextStyle::Body)), transcript_(new TranscriptView),
      emptyNote_(new EmptyNote(Glyph::Robot)), content_(new QStackedWidget) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(content_);
    content_->addWidget(makeBench());
    content_->addWidget(emptyNote_);
    connect(emptyNote_->button(), &QPushButton::clicked, this, &TestTab::newBotRequested);
    connect(&match_, &Task::runningChanged, this, &TestTab::showState);
    connect(play_, &QPushButton::clicked, this,
            [this] { match_.isRunning() ? match_.cancel() : play(); });
    connect(watch_, &QPushButton::clicked, this,
            [this] { emit watchRequested(result_.value_or(0)); });
    connect(maps_, &MapChoiceBox::choiceChanged, this, &TestTab::showOpening);
    connect(seed_, &SeedBox::seedChanged, this, &TestTab::showOpening);
    for (QComboBox* box : {bot_, corner_, rival_}) {
        box->setFont(fontFor(TextStyle::Body));
        connect(box, &QComboBox::activated, this, &TestTab::showOpening);
    }

    keepTranslated(this, [this] {
        emptyNote_->setTexts(tr("No bot to test yet"),
                             tr("A test plays one match, and shows each turn's request, reply, "
                                "time and error output."),
                             tr("New bot"));
        nameComboBox(bot_, tr("Bot to test"));
        nameComboBox(corner_, tr("Corner"));
        nameComboBox(rival_, tr("Rival"));
        botzoneLimits_->setText(tr("Botzone's limits"));
        seed_->setAccessibleName(tr("Seed"));
        watch_->setText(tr("Watch replay"));
        corner_->setItemText(0, tr("as blue"));
        corner_->setItemText(1, tr("as red"));
        if (isVisible()) {
            reload();
        }
    });
    showOpening();
}

QWidget* TestTab::makeBench() {
    corner_->addItems({QString(), QString()});
    corner_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (QComboBox* box : {bot_, rival_}) {
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    botzoneLimits_->setFont(fontFor(TextStyle::Body));
    play_->setMinimumWidth(14 * step);
    status_->setWordWrap(true);
    QLabel* against = makeLabel(TextStyle::Body, Emphasis::Secondary);
    QLabel* seed = makeLabel(TextStyle::Body, Emphasis::Secondary);
    keepTranslated(against, [against, seed] {
        against->setText(tr("against"));
        seed->setText(tr("Seed"));
    });

    auto* bench = new QWidget;
    auto* column = new QVBoxLayout(bench);
    column->setContentsMargins({});
    column->setSpacing(step);
    auto* row = new QHBoxLayout;
    row->setSpacing(step);
    column->addLayout(row);
    row->addWidget(bot_, 1);
    row->addWidget(corner_);
    row->addWidget(against);
    row->addWidget(rival_, 1);
    row->addWidget(botzoneLimits_);
    row = new QHBoxLayout;
    row->setSpacing(step);
    column->addLayout(row);
    row->addWidget(maps_, 1);
    row->addWidget(seed);
    row->addWidget(seed_);
    row->addStretch();
    row->addWidget(watch_);
    row->addWidget(play_);
    column->addWidget(transcript_, 1);
    column->addWidget(status_);
    return bench;
}

void TestTab::test(const QString& name) {
    reload();
    if (const int index = bot_->findData(name); index >= 0) {
        bot_->setCurrentIndex(index);
        play();
        transcript_->setFocus();
    }
}

void TestTab::showEvent(QShowEvent* /*event*/) {
    reload();
}

void TestTab::reload() {
    entrants_ = roster::entrants(store_);
    const qsizetype registered = std::ranges::count_if(entrants_, &Entrant::isOutside);
    fillWithEntrants(bot_, entrants_.first(registered), 0);
    fillWithEntrants(rival_, entrants_, registered);
    content_->setCurrentIndex(registered == 0 ? 1 : 0);
    setFocusProxy(registered == 0 ? static_cast<QWidget*>(emptyNote_) : play_);
    showState();
}

void TestTab::play() {
    showOpening();
    Fixture fixture{.entrants = {}, .seed = seed_->seed(), .maps = maps_->choice()};
    const Limits limits = botzoneLimits_->isChecked() ? Limits::Botzone : Limits::Own;
    fixture.entrants[side()] = withLimits(entrants_.at(bot_->currentIndex()), limits);
    fixture.entrants[other(side())] = withLimits(entrants_.at(rival_->currentIndex()), limits);
    fixture_ = fixture;
    match_.start([this, fixture](const std::stop_token& stop) { playInBackground(fixture, stop); });
}

void TestTab::playInBackground(Fixture fixture, const std::stop_token& stop) {
    const GridSize size = mapFor(fixture.maps, fixture.rules, fixture.seed).size;
    for (const Side seat : bothSides) {
        Entrant& entrant = fixture.entrants[seat];
        std::optional<QString> reason = shapeRefusal(entrant, size);
        if (!reason) {
            reason = prepare(entrant, stop);
        }
        if (reason) {
            match_.post(stop, [this, name = entrant.name(), text = *reason] {
                isRefused_ = true;
                transcript_->showRefusal(name, text);
            });
            return;
        }
    }
    const auto showTurn = [this, &stop](const BySide<Answer>& answers) {
        match_.post(stop, [this, answers] { transcript_->addTurn(answers); });
    };
    if (const std::optional<PlayedMatch> match = playMatch(fixture, stop, showTurn)) {
        match_.post(stop, [this, game = match->game, result = storeMatch(store_, *match)] {
            ending_ = game;
            result_ = result;
        });
    }
}

void TestTab::showOpening() {
    match_.cancel();
    fixture_.reset();
    ending_.reset();
    result_.reset();
    isRefused_ = false;
    const int bot = bot_->currentIndex();
    transcript_->begin({mapFor(maps_->choice(), RuleSet::Arena, seed_->seed()), RuleSet::Arena},
                       side(), bot < 0 ? Protocol::Botzone : entrants_.at(bot).program.protocol);
    showState();
}

void TestTab::showState() {
    play_->setText(match_.isRunning() ? tr("Stop") : tr("Play"));
    watch_->setEnabled(result_.has_value());
    status_->setFont(fontFor(ending_ ? TextStyle::Strong : TextStyle::Body));
    status_->setForegroundRole(ending_ ? QPalette::WindowText : QPalette::PlaceholderText);
    status_->setText(verdict());
}

Side TestTab::side() const {
    return corner_->currentIndex() == 0 ? Side::Blue : Side::Red;
}

QString TestTab::verdict() const {
    if (!fixture_) {
        return tr("Press Play to see each turn's request, reply, time and error output. Tests are "
                  "not rated.");
    }
    if (isRefused_) {
        return tr("The match cannot be played.");
    }
    if (!ending_) {
        return match_.isRunning() ? tr("Playing…") : tr("The test was stopped.");
    }
    const QString turn = QString::number(ending_->turns());
    const auto nameOf = [&](Side seat) {
        return MatchWording::nameOf(fixture_->entrants[seat].participant);
    };
    const std::optional<Side> winner = ending_->winner();
    QStringList sentences{winner ? tr("%1 won on turn %2.").arg(nameOf(*winner), turn)
                                 : tr("Drawn on turn %1.").arg(turn)};
    for (const Side seat : bothSides) {
        if (const std::optional<Fault> fault = ending_->snake(seat).fault) {
            sentences << MatchWording::cause(*fault, nameOf(seat));
        }
    }
    return sentences.join(' ');
}

} // namespace quartet::duel
