#include "games/duel/workshop/bots_page.h"

#include "common/ui/widgets/widget_helpers.h"
#include "games/duel/workshop/compare_tab.h"
#include "games/duel/workshop/roster_tab.h"
#include "games/duel/workshop/test_tab.h"
#include "games/duel/workshop/tournament_tab.h"

#include <QShowEvent>
#include <QStackedWidget>

namespace quartet::duel {

BotsPage::BotsPage(Store& store) : header_(new QHBoxLayout), content_(new QStackedWidget) {

    QLabel* heading = makeLabel(TextStyle::Title);
    keepTranslated(heading, [heading] { heading->setText(tr("My Bots")); });
    header_->setSpacing(Theme::spacing / 2);
    column().addLayout(header_);
    header_->addWidget(heading, 1);

    auto* roster = new RosterTab(store);
    auto* test = new TestTab(store);
    addTab(roster, QT_TR_NOOP("Bots"));
    addTab(test, QT_TR_NOOP("Test match"));
    addTab(new CompareTab(store), QT_TR_NOOP("Compare"));
    auto* tournament = new TournamentTab(store);
    connect(tournament, &TournamentTab::watchRequested, this, &BotsPage::watchRequested);
    addTab(tournament, QT_TR_NOOP("Tournament"));
    column().addWidget(content_, 1);
    showTab(roster);

    connect(roster, &RosterTab::testRequested, this, [this, test](const QString& name) {
        showTab(test);
        test->test(name);
    });
    connect(test, &TestTab::newBotRequested, this, [this, roster] {
        showTab(roster);
        roster->createBot();
    });
}

void BotsPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        content_->currentWidget()->setFocus();
    }
}

void BotsPage::addTab(QWidget* content, const char* title) {
    QPushButton* tab = makeTab();
    keepTranslated(tab, [tab, title] { tab->setText(tr(title)); });
    tabs_.addButton(tab, content_->addWidget(content));
    header_->addWidget(tab);
    connect(tab, &QPushButton::clicked, this, [this, tab, content] {
        const bool byKeyboard = tab->hasFocus();
        showTab(content);
        (byKeyboard ? tab : content)->setFocus();
    });
}

void BotsPage::showTab(QWidget* content) {
    content_->setCurrentWidget(content);
    tabs_.button(content_->currentIndex())->setChecked(true);
}

} // namespace quartet::duel
