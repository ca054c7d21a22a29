#include "tests/games/trio/module.h"

#include "common/ui/graphics/painting.h"
#include "common/ui/play/game_view.h"
#include "tests/games/trio/rules.h"

namespace quartet::trio {
namespace {

using namespace std::chrono_literals;

QList<QColor> colours() {
    return {Qt::darkMagenta, Qt::darkCyan, Qt::darkYellow};
}

/// Rolls one way until it is told another.
class Roller final : public Player {
public:
    explicit Roller(Direction way) : way_(way) {}

    void steer(Direction way) { way_ = way; }
    std::optional<Action> act(const Simulation& /*game*/) override {
        return Action{letterOf(way_)};
    }

private:
    Direction way_;
};

GridLayout paintFloor(QPainter& painter, QSize size, const Game& game) {
    const GridLayout layout = GridLayout::fit(Game::size, {{}, size}, 0, size.height());
    painter.fillRect(QRect({}, size), Qt::lightGray);
    Game::size.forEachCell([&](Cell tile) {
        painter.fillRect(layout.rectOf(tile),
                         colours().value(game.ownerOf(tile).value_or(-1), Qt::white));
    });
    return layout;
}

class FloorPreview : public Preview {
public:
    void paint(QPainter& painter, QSize size, double /*seconds*/, const Theme& /*theme*/) override {
        paintFloor(painter, size, Game(0));
    }
};

class View : public GameView {
public:
    explicit View(const Session& session) : GameView(session) {}

    std::shared_ptr<Player> keyboardPlayer(int /*seat*/) override { return player_; }
    Pace pace() const override { return {Pace::Driver::Time, 200ms}; }
    void stepped() override { emit sounded({Sound::Step}); }

    QList<Figure> figures() const override {
        return {{"Tiles", QString::number(game().result().score)}};
    }
    Hint hint() const override { return {"Paint the most tiles.", steeringHint("to steer")}; }
    QString verdict() const override { return "Time is up"; }
    QList<QRectF> pieces() const override {
        const GridLayout layout = GridLayout::fit(Game::size, rect(), 0, height());
        return {layout.rectOf(game().roller(0))};
    }

protected:
    void paintScene(QPainter& painter, QSize size) override {
        const GridLayout layout = paintFloor(painter, size, game());
        for (int seat = 0; seat < Game::seats; ++seat) {
            painter.drawEllipse(layout.rectOf(game().roller(seat)));
        }
    }

    void steer(SteeringKeys::Key key, bool /*isRepeat*/) override {
        player_->steer(key.direction);
        emit playRequested();
    }

private:
    const Game& game() const { return session().game<Game>(); }

    std::shared_ptr<Roller> player_ = std::make_shared<Roller>(Direction::Right);
};

} // namespace

Module::Module() : GameModule(trio::rules(), colours().constFirst(), colours()) {}

Choice Module::describeMode(std::string_view mode) const {
    return mode == cupMode ? Choice{"Cup", "For a rating"} : Choice{"Points", "For a record"};
}

Setup Module::setupFor(const Setup& wanted, const AppServices& services) const {
    Setup setup = GameModule::setupFor(wanted, services);
    setup.participants = {services.signedIn,
                          {Participant::Kind::BuiltInBot, "up"},
                          {Participant::Kind::BuiltInBot, "down"}};
    return setup;
}

std::unique_ptr<GameView> Module::makeView(const Session& session,
                                           const AppServices* /*services*/) const {
    return std::make_unique<View>(session);
}

std::unique_ptr<Preview> Module::makePreview() const {
    return std::make_unique<FloorPreview>();
}

std::shared_ptr<Player> Module::makeBot(const Setup& setup, int seat,
                                        const AppServices& /*services*/) const {
    return std::make_shared<Roller>(setup.participant(seat).name == "up" ? Direction::Up
                                                                         : Direction::Down);
}

QString Module::botName(const Participant& bot) const {
    return QString::fromStdString("Bot " + bot.name);
}

} // namespace quartet::trio
