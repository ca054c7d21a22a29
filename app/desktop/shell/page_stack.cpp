#include "app/desktop/shell/page_stack.h"

#include <QStackedWidget>

namespace quartet {

std::optional<PageStack::Layer> PageStack::top() const {
    return layers_.isEmpty() ? std::nullopt : std::optional(layers_.last());
}

bool PageStack::hasUnsavedWork() const {
    return std::ranges::any_of(layers_,
                               [](const Layer& layer) { return layer.page->hasUnsavedWork(); });
}

void PageStack::rescueWork() {
    for (const Layer& layer : std::as_const(layers_)) {
        layer.page->rescueWork();
    }
}

void PageStack::push(const GameModule& game, std::unique_ptr<FullPage> page) {
    if (const auto former = top(); former && former->page->metaObject() == page->metaObject() &&
                                   !former->page->hasUnsavedWork()) {
        pop();
    }
    connect(page.get(), &FullPage::backRequested, this, [this] { leaveTop([] {}); });
    layers_.append({page.get(), &game});
    stack_.addWidget(page.release());
    emit topChanged();
}

void PageStack::clear(const std::function<void()>& then) {
    if (layers_.isEmpty()) {
        then();
    } else {
        leaveTop([this, then] { clear(then); });
    }
}

void PageStack::leaveTop(const std::function<void()>& then) {
    FullPage* page = layers_.last().page;
    const auto leave = [this, page, then] {
        // A page that was asked twice may answer twice.
        if (!layers_.isEmpty() && layers_.last().page == page) {
            pop();
            emit topChanged();
            then();
        }
    };
    if (page->hasUnsavedWork()) {
        emit topChanged(); // The player should see what the question is about.
        page->askToLeave(leave);
    } else {
        leave();
    }
}

void PageStack::pop() {
    FullPage* page = layers_.takeLast().page;
    page->disconnect(this);
    page->deleteLater(); // One of its own buttons may be why we are here.
}

} // namespace quartet
