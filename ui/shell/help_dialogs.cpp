#include "ui/shell/help_dialogs.h"

#include "ui/shell/game_module.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QMessageBox>
#include <QTabWidget>
#include <QTextBrowser>

namespace gridfire::ui::shell {

RulesDialog::RulesDialog(storage::GameKind first, const QString& rulesOnScreen, QWidget* parent)
    : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Rules"));
    auto* tabs = new QTabWidget;
    for (const storage::GameKind kind : storage::allGames()) {
        auto* text = new QTextBrowser;
        text->setAccessibleName(moduleOf(kind).words().title);
        text->setFrameShape(QFrame::NoFrame);
        text->document()->setDocumentMargin(14);
        text->setHtml(kind == first && !rulesOnScreen.isEmpty() ? rulesOnScreen : moduleOf(kind).rulesHtml());
        tabs->addTab(text, moduleOf(kind).words().title);
    }
    tabs->setCurrentIndex(indexOf(first));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(tabs);
    column->addWidget(buttons);
    tabs->currentWidget()->setFocus();
    resize(QSize(96 * fontMetrics().averageCharWidth(), 42 * fontMetrics().height())
               .boundedTo(parent->size() * 0.95));
}

void showAbout(QWidget* parent)
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, RulesDialog::tr("About Gridfire"),
                                "Gridfire " GRIDFIRE_VERSION, QMessageBox::Close, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setIconPixmap(parent->windowIcon().pixmap(64));
    box->setInformativeText(RulesDialog::tr("Battleship and State of War, against a friend or the "
                                            "computer.\nFree software under the MIT licence."));
    box->open();
}

} // namespace gridfire::ui::shell
