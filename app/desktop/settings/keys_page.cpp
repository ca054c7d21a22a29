#include "app/desktop/settings/keys_page.h"

#include "app/desktop/settings/key_prompt.h"
#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/page_parts.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QKeyEvent>
#include <QTableView>

namespace quartet {

KeysPage::KeysPage(KeyMap& keys, std::function<QList<KeyGroup>()> groups)
    : keys_(keys), model_(new KeyTableModel(keys, this)), table_(makeKeyTable(model_)),
      note_(makeLabel(TextStyle::Body)) {
    keys.readLayout();
    setFocusProxy(table_);
    table_->installEventFilter(this);
    note_->setWordWrap(true);
    note_->setIndent(Theme::spacing / 2);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(inPanel(table_), 1);
    column->addWidget(note_);
    column->addLayout(makeButtons());

    connect(table_, &QTableView::doubleClicked, this, [this] { askForKey({}); });
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &KeysPage::refresh);
    connect(&keys, &KeyMap::changed, this, &KeysPage::refresh);
    keepTranslated(this, [this, groups = std::move(groups)] {
        const int row = std::max(1, table_->currentIndex().row());
        table_->setAccessibleName(tr("Keys"));
        model_->setGroups(groups());
        table_->setCurrentIndex(model_->index(row, KeyTableModel::Name));
    });
}

QLayout* KeysPage::makeButtons() {
    auto* row = new QHBoxLayout;
    const auto add = [this, row](auto respond) {
        QPushButton* button = makeButton(Emphasis::Secondary);

        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, respond] {
            table_->setFocus(); // The button may be about to be disabled.
            respond();
        });
        return button;
    };
    QPushButton* change = add([this] { askForKey({}); });
    QPushButton* another = add([this] { askForKey(keys_.keysOf(chosenId())); });
    clear_ = add([this] { keys_.setKeys(chosenId(), {}); });
    reset_ = add([this] { keys_.reset(chosenId()); });
    row->addStretch();
    QPushButton* resetAll = add([this] { askToResetAll(); });
    keepTranslated(this, [=, this] {
        change->setText(tr("Change…"));
        another->setText(tr("Add…"));
        clear_->setText(tr("Clear"));
        reset_->setText(tr("Reset"));
        resetAll->setText(tr("Reset all…"));
    });
    return row;
}

QString KeysPage::chosenId() const {
    return table_->currentIndex().data(KeyTableModel::IdRole).toString();
}

void KeysPage::askForKey(const QList<BoundKey>& kept) {
    const QString id = chosenId();
    const bool steers = SteeringKey::isId(id);
    const QModelIndex name = table_->currentIndex().siblingAtColumn(KeyTableModel::Name);
    auto* prompt = new KeyPrompt(
        name.data().toString(), steers ? KeyPrompt::Use::Steering : KeyPrompt::Use::Shortcut, this);
    connect(prompt, &KeyPrompt::chosen, this, [this, id, kept](const BoundKey& key) {
        keys_.setKeys(id, kept.contains(key) ? kept : kept + QList{key});
        tellScreenReader(table_, (QStringList{key.label()} + model_->conflictsOf(id)).join('\n'));
    });
    openWithOverlay(prompt);
}

void KeysPage::askToResetAll() {
    confirm(this, tr("Reset all keys?"), tr("Every action gets its standard keys back."),
            tr("Reset"), [this] { keys_.resetAll(); });
}

/// The chosen action's first conflict, or else where to find one.
QString KeysPage::conflictText() const {
    if (const QStringList own = model_->conflictsOf(chosenId()); !own.isEmpty()) {
        return own.first();
    }
    const QModelIndexList marked =
        model_->match(model_->index(0, KeyTableModel::Name), KeyTableModel::ConflictRole, true, -1,
                      Qt::MatchExactly);
    return marked.isEmpty() ? QString()
                            : tr("%n actions have a key in conflict. The first is “%1”.", nullptr,
                                 static_cast<int>(marked.size()))
                                  .arg(marked.first().data().toString());
}

void KeysPage::refresh() {
    const QString conflict = conflictText();
    note_->setText(conflict.isEmpty() ? tr("Choose an action, and press Enter to change its key.")
                                      : conflict);
    note_->setFont(fontFor(conflict.isEmpty() ? TextStyle::Body : TextStyle::Strong));
    note_->setForegroundRole(conflict.isEmpty() ? QPalette::PlaceholderText : QPalette::WindowText);
    clear_->setEnabled(!keys_.keysOf(chosenId()).isEmpty());
    reset_->setEnabled(!keys_.isDefault(chosenId()));
}

bool KeysPage::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    switch (static_cast<QKeyEvent*>(event)->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        // A key that has just been bound may still be down.
        if (!static_cast<QKeyEvent*>(event)->isAutoRepeat()) {
            askForKey({});
        }
        return true;
    case Qt::Key_Delete:
        clear_->click();
        return true;
    default:
        return false;
    }
}

} // namespace quartet
