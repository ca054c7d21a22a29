#include "app/desktop/shell/notice_banner.h"

#include "common/ui/graphics/painting.h"
#include "common/ui/theme/glyphs.h"
#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QBoxLayout>
#include <QDebug>
#include <QDir>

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
    showNotice([problem, folder] {
        const QString file = QDir::toNativeSeparators(folder.databaseFile());
        switch (problem.kind) {
        case StoreProblem::Kind::Unwritable:
            return tr("Quartet cannot write to %1. You can still play, and saving resumes when it "
                      "can. What is unsaved when you quit is lost.")
                .arg(QDir::toNativeSeparators(folder.path));
        case StoreProblem::Kind::Damaged:
            return tr("Your scores file was damaged and has been set aside as %1. Quartet has kept "
                      "what it could still read.")
                .arg(QDir::toNativeSeparators(problem.setAsideAs));
        case StoreProblem::Kind::NewerVersion:
            return tr("%1 comes from a newer version of Quartet and is left untouched. You can "
                      "still play, but nothing will be kept after you quit.")
                .arg(file);
        case StoreProblem::Kind::Unreadable:
            return tr("Quartet cannot read %1 (%2). You can still play, but scores and games "
                      "may not be kept.")
                .arg(file, problem.cause);
        default:
            return tr("Saving to %1 failed (%2). You can still play, and saving resumes when it "
                      "can. What was saved before is safe.")
                .arg(file, problem.cause);
        }
    });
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
