#include "app/desktop/help_dialog.h"

#include "common/ui/game_view.h"
#include "common/ui/widget_helpers.h"

#include <QBoxLayout>

namespace quartet {
namespace {

/// The hint that the game shows before its first move.
class HintCard : public QWidget {
public:
    explicit HintCard(Hint hint) : hint_(std::move(hint)) {
        setMinimumSize(overlays::hintSize(hint_).toSize() + QSize(0, Theme::spacing / 2));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        overlays::paintHint(painter, hint_,
                            QRectF(0, 0, width(), overlays::hintSize(hint_).height()),
                            Theme::of(palette()));
    }

private:
    Hint hint_;
};

} // namespace

HelpDialog::HelpDialog(const GameModule& game, const Lobby& lobby, QWidget* parent)
    : QDialog(parent) {
    constexpr int step = Theme::spacing;
    setWindowTitle(tr("How to play"));
    setAccent(this, game.accent());

    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->setContentsMargins(QMargins() + 3 * step);
    column->setSpacing(2 * step);
    column->addWidget(makeLabel(TextStyle::Title, Emphasis::Primary, game.name()));
    column->addWidget(new HintCard(
        game.makeView(game.setupFor({game.defaultCategory()}, lobby), nullptr)->hint()));
    for (const QString& sentence : game.instructions()) {
        QLabel* label = makeLabel(TextStyle::Body, Emphasis::Primary, sentence);
        label->setWordWrap(true);
        column->addWidget(label);
    }
    QPushButton* close = makeButton(Emphasis::Primary, tr("Got it"));
    column->addWidget(close, 0, Qt::AlignRight);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
}

} // namespace quartet
