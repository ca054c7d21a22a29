// A plugin for clang-tidy, which reports nothing from system headers. Even so, several checks walk
// through all of Qt and the standard library for each file, and that takes nearly half its time.
// This starts those walks from the project's own declarations, as clangd does.

#include <clang/AST/ASTConsumer.h>
#include <clang/AST/ASTContext.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Frontend/FrontendPluginRegistry.h>

namespace {

class ScopeSetter : public clang::ASTConsumer {
public:
    void HandleTranslationUnit(clang::ASTContext& context) override {
        std::vector<clang::Decl*> own;
        for (clang::Decl* declaration : context.getTranslationUnitDecl()->decls()) {
            const clang::SourceLocation place = declaration->getLocation();
            if (place.isInvalid() || !context.getSourceManager().isInSystemHeader(place)) {
                own.push_back(declaration);
            }
        }
        context.setTraversalScope(own);
    }
};

class OwnCodeOnly : public clang::PluginASTAction {
public:
    ActionType getActionType() override { return AddBeforeMainAction; }

    bool ParseArgs(const clang::CompilerInstance& /*compiler*/,
                   const std::vector<std::string>& /*arguments*/) override {
        return true;
    }

protected:
    std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& /*compiler*/,
                                                          llvm::StringRef /*file*/) override {
        return std::make_unique<ScopeSetter>();
    }
};

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): Clang finds plugins in no other way.
const clang::FrontendPluginRegistry::Add<OwnCodeOnly> registration("own-code-only", "");

} // namespace
