#include "games/duel/workshop/bots_page.h"

#include "common/ui/widgets/widget_helpers.h"
#include "games/duel/arena/source.h"
#include "games/duel/workshop/compare_tab.h"
#include "games/duel/workshop/roster_tab.h"
#include "games/duel/workshop/test_tab.h"
#include "games/duel/workshop/tournament_tab.h"

#include <QDropEvent>
#include <QMimeData>
#include <QShowEvent>
#include <QStackedWidget>

namespace quartet::duel {
namespace {

QStringList sourcesIn(const QDropEvent& event) {
    QStringList files;
    for (const QUrl& url : event.mimeData()->urls()) {
        if (languageOf(url.toLocalFile())) {
            files << url.toLocalFile();
        }
    }
    return files;
}

} // namespace

BotsPage::BotsPage(Store& store)
    : header_(new QHBoxLayout), content_(new QStackedWidget), roster_(new RosterTab(store)) {
    setAcceptDrops(true);
    QLabel* heading = makeLabel(TextStyle::Title);
    keepTranslated(heading, [heading] { heading->setText(tr("My Bots")); });
    header_->setSpacing(Theme::spacing / 2);
    column().addLayout(header_);
    header_->addWidget(heading, 1);

    auto* test = new TestTab(store);
    addTab(roster_, QT_TR_NOOP("Bots"));
    addTab(test, QT_TR_NOOP("Test match"));
    addTab(new CompareTab(store), QT_TR_NOOP("Compare"));
    auto* tournament = new TournamentTab(store);
    connect(tournament, &TournamentTab::watchRequested, this, &BotsPage::watchRequested);
    addTab(tournament, QT_TR_NOOP("Tournament"));
    column().addWidget(content_, 1);
    showTab(roster_);

    connect(roster_, &RosterTab::testRequested, this, [this, test](const QString& name) {
        showTab(test);
        test->test(name);
    });
    connect(test, &TestTab::watchRequested, this, &BotsPage::watchRequested);
    connect(test, &TestTab::newBotRequested, this, [this] {
        showTab(roster_);
        roster_->createBot();
    });
}

void BotsPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        content_->currentWidget()->setFocus();
    }
}

void BotsPage::dragEnterEvent(QDragEnterEvent* event) {
    // Never a move, after which the file manager would delete the original.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!sourcesIn(*event).isEmpty());
}

void BotsPage::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    showTab(roster_);
    // Queued, so that the program that it came from is not kept waiting.
    QMetaObject::invokeMethod(
        roster_, [this, files = sourcesIn(*event)] { roster_->addSources(files); },
        Qt::QueuedConnection);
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
