#pragma once

#include "common/ui/widgets/full_page.h"
#include "games/sokoban/editor/actions.h"
#include "games/sokoban/editor/draft_keeper.h"

class QLabel;
class QStackedWidget;

namespace quartet {
class BarButton;
}

namespace quartet::sokoban {

namespace editor {
class Canvas;
class CheckPanel;
} // namespace editor

/// The level editor: a workbench to draw on, which gives way to a trial of what is drawn.
class EditorPage : public FullPage {
    Q_OBJECT

public:
    using OnWin = std::function<void(const Solution&)>;
    /// Makes a playable board with its own keys, which stores nothing.
    using MakePlaytest = std::function<QWidget*(const Entry&, const OnWin&)>;

    /// `start` may be unplayable. Without rows, it is a new level.
    EditorPage(Library& library, const Entry& start, std::optional<editor::Origin> origin,
               const QString& defaultAuthor, KeyMap& keys, MakePlaytest makePlaytest);
    ~EditorPage() override;

    QList<QAction*> menuActions() override;
    bool hasUnsavedWork() const override { return saver_.hasUnsavedWork(); }
    void askToLeave(const std::function<void()>& leave) override;
    void rescueWork() override { keeper_.flush(); }

    /// Takes up a draft of the level that the page was opened on.
    void resume(const editor::LeftDraft& left);

    const editor::Draft& draft() const { return document_.draft(); }

signals:
    void saved(const QString& collectionId, int index);

private:
    void connectActions();
    QWidget* makeTopBar();
    QWidget* makeSidebar();
    QWidget* makeBottomBar();
    QWidget* makeWorkbench();

    void askForSize();
    void paste();
    void goToNextSquareOf(editor::Problem::Kind kind);
    /// Explains why not, if it is not.
    bool ensurePlayable();
    void toggleCheck();
    void startPlaytest();
    void keepIfShortest(const Solution& played);
    void endPlaytest();
    void refresh();
    void showCursorPosition();

    KeyMap& keys_;
    editor::Document document_;
    editor::Saver saver_;
    editor::DraftKeeper keeper_;
    editor::Actions actions_;
    MakePlaytest makePlaytest_;
    editor::Canvas* canvas_;
    editor::CheckPanel* check_;
    QStackedWidget* stack_;
    QLabel* title_;
    QLabel* subtitle_;
    QLabel* position_;
    QWidget* playtest_ = nullptr;
    QList<BarButton*> editingButtons_;
    BarButton* resumeButton_ = nullptr;
};

} // namespace quartet::sokoban
