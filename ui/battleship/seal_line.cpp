#include "ui/battleship/seal_line.h"

#include "ui/kit/widgets/widgets.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace gridfire::ui::battleship_view {

SealLine::SealLine(const control::BattleshipSeatView& match, QWidget* parent) : QWidget(parent), match_(match)
{
    QLabel* digest = kit::makeLabel({}, kit::TextRole::Muted);
    digest->setFont(kit::scaledFont(font(), 0.9));
    digest->setTextInteractionFlags(Qt::TextSelectableByMouse);
    digest->setFocusPolicy(Qt::NoFocus);
    QPushButton* button = kit::makeButton(tr("Fair play…"));
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, &SealLine::explain);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(digest, 1);
    row->addWidget(button);

    const auto refresh = [this, digest, button] {
        const auto& commitment = match_.digests();
        digest->setText(commitment ? tr("Enemy fleet sealed, SHA-256: %1").arg(commitment->fleet)
                                   : tr("The computer is placing its ships…"));
        button->setEnabled(commitment.has_value());
    };
    connect(&match, &control::BattleshipSeatView::enemyFleetSealed, this, refresh);
    refresh();
}

void SealLine::explain()
{
    const storage::Commitment commitment = match_.over()
                                               ? match_.openedSeals()->fleet.commitment
                                               : storage::Commitment{.digest = match_.digests()->fleet};
    const bool revealed = !commitment.command.isEmpty();
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Fair play"));

    auto* column = new QVBoxLayout(dialog);
    column->addWidget(
        kit::makeLabel(tr("Before the first shot, the computer wrote down its fleet and a secret random "
                          "salt. This is the SHA-256 of what it wrote:")));
    QPlainTextEdit* digest = kit::makeCopyableText(commitment.digest, "SHA-256", 1);
    digest->setMinimumWidth(digest->fontMetrics().horizontalAdvance(commitment.digest + "0000"));
    column->addWidget(digest);
    if (revealed) {
        column->addWidget(
            kit::makeLabel(tr("Here are the fleet and the salt. Paste this line into a terminal: if it "
                              "prints the same figure, no ship was moved.")));
        column->addWidget(kit::makeCopyableText(commitment.command, tr("Command"), 4));
        column->addWidget(
            kit::makeLabel(tr("The review can also check that the computer never looked at your ships.")));
    } else {
        column->addWidget(
            kit::makeLabel(tr("Keep a copy. When the game is over, the fleet and the salt are shown here, "
                              "and you can check that no ship was moved.")));
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons->addButton(tr("Copy"), QDialogButtonBox::ActionRole), &QPushButton::clicked, dialog,
            [text = revealed ? commitment.command : commitment.digest] {
                QGuiApplication::clipboard()->setText(text);
            });
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    column->addWidget(buttons);
    dialog->open();
}

} // namespace gridfire::ui::battleship_view
