#include "app/desktop/shell/notice_banner.h"

#include "app/desktop/shell/problem_wording.h"
#include "common/ui/graphics/painting.h"
#include "common/ui/theme/glyphs.h"
#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDebug>

namespace quartet {
namespace {

constexpr int step = Theme::spacing;

} // namespace

NoticeBanner::NoticeBanner() : label_(makeLabel(TextStyle::Body)) {
    setAccessibleRole(this, QAccessible::AlertMessage);
    label_->setWordWrap(true);
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPushButton* dismiss = makeButton(Emphasis::Secondary);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(7 * step, step, step, step);
    row->addWidget(label_, 1);
    row->addWidget(dismiss);
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    keepTranslated(this, [this, dismiss] {
        dismiss->setText(tr("Dismiss"));
        label_->setText(text_());
    });
    hide();
}

void NoticeBanner::showProblem(const StoreProblem& problem, const DataFolder& folder) {
    showNotice([problem, folder] { return ProblemWording::notice(problem, folder); });
}

void NoticeBanner::showUnplayableSave(const QString& cause) {
    showNotice([cause] {
        return tr("The saved game could not be resumed (%1), so here is a new one.").arg(cause);
    });
}

void NoticeBanner::showNotice(std::function<QString()> text) {
    text_ = std::move(text);
    label_->setText(text_());
    show();
    tellScreenReader(this, text_());
    if (QApplication::focusWidget() == nullptr) {
        // Nobody is listening until the window has the focus.
        connect(
            qApp, &QApplication::focusChanged, this, [this] { tellScreenReader(this, text_()); },
            Qt::SingleShotConnection);
    }
    qWarning().noquote() << "quartet:" << text_();
}

QString NoticeBanner::text() const {
    return label_->text();
}

void NoticeBanner::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    painter.fillRect(rect(), mix(theme.card, theme.gold, 0.18));
    painter.fillRect(QRect(0, 0, width(), 1), theme.gold);
    paintGlyph(painter, Glyph::Warning, QRect(2 * step, height() / 2 - 12, 24, 24), theme.text);
}

} // namespace quartet
