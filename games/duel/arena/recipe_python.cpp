#include "games/duel/arena/recipe.h"
#include "games/duel/arena/tools.h"

namespace quartet::duel {

Recipe pythonRecipe(const QString& file) {
    const QString python = tools::nameOf(tools::Tool::Python);
    Recipe recipe{.files = {{"bot.txt", readSource(file)},
                            {"python_host.py", readSource(":/bots/python_host.py")}},
                  .buildCommand = {python, "-B", "python_host.py", "check", file}};
    // Without -B, a module that the bot imports would leave a cache beside the source.
    recipe.runCommand = [python, file](const QString& folder) {
        return QStringList{python, "-B", folder + "/python_host.py", "run", file};
    };
    for (const QString name : {"numpy", "scipy", "pandas", "sklearn", "h5py", "torch"}) {
        recipe.libraries.append(
            {name, "python3-" + name, QRegularExpression("No module named '" + name + "'")});
    }
    return recipe;
}

} // namespace quartet::duel
