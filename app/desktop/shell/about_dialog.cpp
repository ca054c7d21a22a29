#include "app/desktop/shell/about_dialog.h"

#include "app/desktop/shell/logo.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QBoxLayout>
#include <QDir>
#include <QLineEdit>

namespace quartet {

AboutDialog::AboutDialog(const QString& dataFolder, QWidget* parent) : QDialog(parent) {
    constexpr int step = Theme::spacing;
    setWindowTitle(tr("About Quartet"));
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->setContentsMargins(QMargins() + 3 * step);
    column->addStrut(scaledByFont(48 * step));
    const auto addLine = [column](TextStyle style, Emphasis emphasis, const QString& text) {
        column->addWidget(makeCentredLabel(style, emphasis, text));
    };

    auto* logo = new QLabel;
    logo->setPixmap(logoIcon().pixmap(QSize(12 * step, 12 * step), devicePixelRatioF()));
    column->addWidget(logo, 0, Qt::AlignHCenter);
    addLine(TextStyle::Title, Emphasis::Primary, "Quartet");
    addLine(
        TextStyle::Body, Emphasis::Secondary,
        tr("Version %1, running on Qt %2").arg(QCoreApplication::applicationVersion(), qVersion()));
    column->addSpacing(step);
    addLine(TextStyle::Strong, Emphasis::Primary,
            tr("Four games for the desktop: Snake, Duel, Fish and Sokoban."));
    addLine(
        TextStyle::Body, Emphasis::Primary,
        tr("Its art, sounds and levels are its own. The Chinese translation is model-written."));
    column->addSpacing(step);

    const QString caption = tr("Your games and settings are kept in");
    addLine(TextStyle::Caption, Emphasis::Secondary, caption);
    auto* folder = new QLineEdit(QDir::toNativeSeparators(QDir(dataFolder).absolutePath()));
    folder->setReadOnly(true);
    folder->setAlignment(Qt::AlignCenter);
    folder->setAccessibleName(caption);
    column->addWidget(folder);
    column->addSpacing(step);

    QPushButton* close = makeButton(Emphasis::Primary, tr("Close"));
    column->addWidget(close);
    close->setFocus();
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
}

} // namespace quartet
