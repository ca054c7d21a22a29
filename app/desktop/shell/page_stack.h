#pragma once

#include "common/ui/widgets/full_page.h"

#include <memory>

class QStackedWidget;

namespace quartet {

class GameModule;

/// The full pages that lie over a tab or a game. None is closed with its work unsaved and unasked.
class PageStack : public QObject {
    Q_OBJECT

public:
    struct Layer {
        FullPage* page = nullptr;
        const GameModule* game = nullptr;
    };

    explicit PageStack(QStackedWidget& stack) : stack_(stack) {}

    std::optional<Layer> top() const;
    bool hasUnsavedWork() const;
    void rescueWork();

    /// A page of the same kind as the top one takes its place, if that loses nothing.
    void push(const GameModule& game, std::unique_ptr<FullPage> page);
    /// Closes every page and calls `then`, unless the player chooses to stay with unsaved work.
    void clear(const std::function<void()>& then);

signals:
    /// Another page, or none, is now on top and should be shown.
    void topChanged();

private:
    void pop();
    void leaveTop(const std::function<void()>& then);

    QStackedWidget& stack_;
    QList<Layer> layers_;
};

} // namespace quartet
