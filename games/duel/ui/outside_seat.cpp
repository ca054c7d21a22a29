#include "games/duel/ui/outside_seat.h"

#include "common/ui/widgets/widget_helpers.h"
#include "games/duel/workshop/build_dialog.h"

namespace quartet::duel {

std::shared_ptr<BackgroundBot> seatOutsideBot(const Entrant& entrant, Side side,
                                              const GameModule& game, Launcher& launcher) {
    auto bot = std::make_shared<BackgroundBot>(entrant, side, 0);
    bot->setProblemListener(
        [entrant, &game, &launcher, seated = std::weak_ptr(bot)](const QString& problem) {
            auto& window = dynamic_cast<QWidget&>(launcher);
            auto* dialog = new BuildDialog(entrant, BuildDialog::tr("Play"), &window);
            setAccent(dialog, game.accent());
            dialog->showProblem(problem);
            QObject::connect(dialog, &QDialog::accepted, &window, [seated] {
                if (const auto waiting = seated.lock()) {
                    waiting->tryAgain();
                }
            });
            QObject::connect(dialog, &QDialog::rejected, &window,
                             [&game, &launcher] { launcher.askForMode(game); });
            openWithOverlay(dialog);
        });
    return bot;
}

} // namespace quartet::duel
