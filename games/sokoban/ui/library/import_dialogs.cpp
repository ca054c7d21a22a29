#include "games/sokoban/ui/library/import_dialogs.h"

#include "common/ui/widgets/progress_dialog.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/sokoban/levels/solution_book.h"

#include <QCheckBox>
#include <QDeadlineTimer>
#include <QPlainTextEdit>

namespace quartet::sokoban {
namespace {

/// Makes as many steps between two frames as keep the window alive. `step` is as Importer::step(),
/// and `then` is told whether it got to the end.
void runInSteps(const QString& title, QWidget& window,
                const std::function<std::optional<int>()>& step,
                const std::function<void(bool)>& then) {
    auto* dialog = new ProgressDialog(title, &window);
    dialog->follow([step] {
        const QDeadlineTimer slice(std::chrono::milliseconds(50));
        std::optional<int> percent = step();
        while (percent && !slice.hasExpired()) {
            percent = step();
        }
        return percent;
    });
    QObject::connect(
        dialog, &QDialog::finished, &window, [then](int end) { then(end == QDialog::Accepted); },
        Qt::QueuedConnection);
    openWithOverlay(dialog);
}

} // namespace

void ImportDialogs::run(const QStringList& paths, QWidget& window, const SokobanContext& context) {
    const auto importer = std::make_shared<Importer>(context.collections.library(), paths);
    runInSteps(
        tr("Importing levels"), window, [importer] { return importer->step(); },
        [=, &window](bool isWhole) {
            context.collections.forget();
            sumUp(importer->report(), isWhole, window, context);
        });
}

QString ImportDialogs::summaryOf(const Importer::Report& report) {
    using enum Library::Added::Effect;
    QStringList lines;
    const auto add = [&](const QString& line, qsizetype count) {
        if (count > 0) {
            lines << line.arg(count);
        }
    };
    add(tr("New collections: %L1"), report.count(New));
    add(tr("Updated collections: %L1"), report.count(Updated));
    add(tr("Already in the library: %L1"), report.count(Unchanged));
    add(tr("Levels in them: %L1"), report.levels);
    add(tr("Skipped: %L1"), report.skipped.size());
    return lines.isEmpty() ? tr("No level was found.") : lines.join(u'\n');
}

void ImportDialogs::sumUp(const Importer::Report& report, bool isWhole, QWidget& window,
                          const SokobanContext& context) {
    const auto show = [context, collections = report.collections] {
        if (!collections.isEmpty()) {
            context.browse({collections.first().id});
        }
    };
    if (isWhole && report.collections.size() == 1 && report.skipped.isEmpty() &&
        report.withMoves.isEmpty()) {
        show(); // There is nothing to tell that the library will not.
        return;
    }
    auto* dialog = new FormDialog(isWhole ? tr("Import finished") : tr("Import stopped"), &window);
    dialog->addText(summaryOf(report));
    if (!report.skipped.isEmpty()) {
        QStringList lines;
        for (const auto& [path, cause] : report.skipped) {
            lines << (path + u'\n' + cause).trimmed();
        }
        auto* list = new QPlainTextEdit(lines.join("\n\n"));
        list->setReadOnly(true);
        list->setTabChangesFocus(true);
        list->setFont(fontFor(TextStyle::Caption));
        list->setAccessibleName(tr("Skipped files"));
        dialog->column().addWidget(list, 1);
    }
    auto* own = new QCheckBox(tr("The solutions in these files are my own"));
    own->setFont(fontFor(TextStyle::Body));
    dialog->column().addWidget(own);
    own->setHidden(report.withMoves.isEmpty());
    QPushButton* close = makeButton(Emphasis::Primary, tr("Done"));
    dialog->column().addWidget(close, 0, Qt::AlignRight);
    close->setDefault(true);
    close->setFocus();
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::accept);
    QObject::connect(dialog, &QDialog::finished, &window, [=, &window] {
        own->isChecked() ? claim(report.withMoves, window, context, show) : show();
    });
    openWithOverlay(dialog);
}

void ImportDialogs::claim(const QStringList& shelves, QWidget& window,
                          const SokobanContext& context, const std::function<void()>& then) {
    const auto step = [=, &window, done = std::make_shared<int>(0)]() -> std::optional<int> {
        if (*done == shelves.size()) {
            return std::nullopt;
        }
        attempt(&window, tr("The solutions cannot be read"), {}, [&] {
            SolutionBook::claim(context.services.store, context.collections.load(shelves[*done]));
        });
        return 100 * ++*done / static_cast<int>(shelves.size());
    };
    runInSteps(tr("Keeping your solutions"), window, step, [then](bool /*isWhole*/) { then(); });
}

} // namespace quartet::sokoban
