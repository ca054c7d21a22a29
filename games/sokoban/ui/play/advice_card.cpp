#include "games/sokoban/ui/play/advice_card.h"

#include "common/ui/input/key_map.h"
#include "common/ui/widgets/bar_button.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/sokoban/ui/play/view.h"

#include <QKeyEvent>
#include <QProgressBar>

namespace quartet::sokoban {
namespace {

constexpr int step = Theme::spacing;
/// In heights of a line of text.
constexpr int usualWidth = 38;

} // namespace

AdviceCard::AdviceCard(View& board)
    : headline_(makeLabel(TextStyle::Strong)),
      detail_(makeLabel(TextStyle::Caption, Emphasis::Secondary)), progress_(new QProgressBar),
      acceptButton_(new BarButton({&accept_, Glyph::Play}, BarButton::Parts::Words)) {
    setParent(&board);
    setAttribute(Qt::WA_NoMousePropagation);
    hide();
    board.installEventFilter(this);

    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addStretch();
    for (QLabel* label : {headline_, detail_}) {
        label->setWordWrap(true);
        words->addWidget(label);
    }
    progress_->setFixedHeight(3 * step / 2);
    words->addWidget(progress_);
    words->addStretch();
    makePrimary(acceptButton_);
    auto* row = new QHBoxLayout;
    row->setSpacing(step);
    row->addLayout(words, 1);
    row->addWidget(new BarButton({&dismiss_, Glyph::Close}, BarButton::Parts::Words));
    row->addWidget(acceptButton_);
    column().setContentsMargins(2 * step, step, 3 * step / 2, step);
    column().addLayout(row);

    // The shortcuts only name the keys, which the board answers.
    dismiss_.setShortcut(Qt::Key_Escape);
    board.keyMap().bind(accept_, SteeringKey{KeySet::Second}.id());
    connect(&board, &View::confirmed, this, [this] {
        if (isVisible()) {
            (acceptButton_->isVisible() ? accept_ : dismiss_).trigger();
        }
    });
    for (QAction* action : {&dismiss_, &accept_}) {
        action->setShortcutContext(Qt::WidgetShortcut);
        connect(action, &QAction::triggered, this, [this, action] {
            parentWidget()->setFocus(); // The player may have tabbed to the button.
            action == &accept_ ? emit accepted() : emit dismissed();
        });
    }
}

void AdviceCard::display(const Content& content) {
    headline_->setText(content.headline);
    detail_->setText(content.detail);
    detail_->setHidden(content.detail.isEmpty());
    progress_->setAccessibleName(content.headline);
    progress_->setValue(content.percent.value_or(0));
    progress_->setVisible(content.percent.has_value());
    dismiss_.setText(content.dismissal);
    accept_.setText(content.offer);
    acceptButton_->setHidden(content.offer.isEmpty());
    show();
    place();
}

void AdviceCard::place() {
    const QRect room = parentWidget()->rect() - (QMargins() + step);
    const int across = std::min(room.width(), usualWidth * headline_->fontMetrics().height());
    layout()->activate();
    const int down = std::max(heightForWidth(across), minimumSizeHint().height());
    setGeometry(room.center().x() - across / 2, room.bottom() - down, across, down);
}

bool AdviceCard::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize) {
        place();
    }
    if (isHidden() || (type != QEvent::ShortcutOverride && type != QEvent::KeyPress)) {
        return false;
    }
    const auto* press = static_cast<QKeyEvent*>(event);
    if (press->key() != Qt::Key_Escape) {
        return false;
    }
    event->accept();
    if (type == QEvent::KeyPress && !press->isAutoRepeat()) {
        dismiss_.trigger();
    }
    return true;
}

} // namespace quartet::sokoban
