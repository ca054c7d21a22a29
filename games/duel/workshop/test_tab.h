#pragma once

#include "common/platform/task.h"
#include "common/storage/store.h"
#include "games/duel/arena/bot_match.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace quartet {
class EmptyNote;
}

namespace quartet::duel {

class MapChoiceBox;
class SeedBox;
class TranscriptView;

/// Plays one match that is not rated, and shows all that a registered bot heard and said in it.
class TestTab : public QWidget {
    Q_OBJECT

public:
    explicit TestTab(Store& store);

    /// Chooses the bot and plays at once.
    void test(const QString& name);

signals:
    void newBotRequested();
    void watchRequested(qint64 result);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeBench();
    void reload();
    void play();
    void playInBackground(Fixture fixture, const std::stop_token& stop);
    void showOpening();
    void showState();
    Side side() const;
    QString verdict() const;

    Store& store_;
    /// The registered bots come first, so an index means the same in both boxes.
    QList<Entrant> entrants_;
    /// The latest test, and its game once that is over.
    std::optional<Fixture> fixture_;
    std::optional<Game> ending_;
    std::optional<qint64> result_;
    bool isRefused_ = false;

    QComboBox* bot_;
    QComboBox* corner_;
    QComboBox* rival_;
    QCheckBox* botzoneLimits_;
    MapChoiceBox* maps_;
    SeedBox* seed_;
    QPushButton* watch_;
    QPushButton* play_;
    QLabel* status_;
    TranscriptView* transcript_;
    EmptyNote* emptyNote_;
    QStackedWidget* content_;
    Task match_;
};

} // namespace quartet::duel
