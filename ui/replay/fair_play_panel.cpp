#include "ui/replay/fair_play_panel.h"

#include "battleship/ai/shooter.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/replay/work_bar.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace gridfire::ui::replay {
namespace {

QLabel* makeSectionTitle(const QString& text)
{
    QLabel* title = kit::makeLabel(text, kit::TextRole::Heading);
    title->setWordWrap(true);
    return title;
}

} // namespace

FairPlayPanel::FairPlayPanel(const storage::Record& record, Seat computer,
                             std::shared_ptr<battleship::OddsCache> cache)
    : body_(std::get<storage::BattleshipBody>(record.body)), seed_(record.header.seed), computer_(computer),
      level_(storage::skillOf<battleship::Level>(record.seats[computer]).value()), cache_(std::move(cache)),
      commitment_(storage::commitTo(battleship::toFleet(body_.fleets[computer]).value(), body_.salt)),
      check_(kit::makeButton(tr("Check its shots"))), bar_(new WorkBar(tr("Progress of the check"))),
      result_(kit::makeLabel(tr("Works out each of the computer's shots again, from the answers it had and "
                                "without your fleet."))),
      advice_(kit::makeLabel(tr("The fleet and the salt stay hidden while the game is unfinished."))),
      command_(kit::makeCopyableText({}, tr("Command"), 6)), copy_(kit::makeButton(tr("Copy the command")))
{

    auto* column = new QVBoxLayout(this);
    column->addWidget(makeSectionTitle(tr("Did it peek?")));
    column->addWidget(result_);
    column->addWidget(check_);
    column->addWidget(bar_);
    column->addSpacing(8);
    column->addWidget(makeSectionTitle(tr("Did its ships move?")));
    column->addWidget(kit::makeLabel(tr("The SHA-256 of its fleet, shown before the first shot:")));
    column->addWidget(kit::makeCopyableText(commitment_.digest, "SHA-256", 3));
    column->addWidget(advice_);
    column->addWidget(command_);
    column->addWidget(copy_);
    column->addStretch();
    command_->hide();
    copy_->hide();

    if (body_.aiRevision != battleship::kAiRevision) {
        check_->setEnabled(false);
        result_->setText(
            tr("This game was played by revision %1 of the computer player, and this is revision "
               "%2. They choose differently, so its shots cannot be checked here.")
                .arg(QString::number(body_.aiRevision), QString::number(battleship::kAiRevision)));
    }
    connect(check_, &QPushButton::clicked, this, &FairPlayPanel::check);
    connect(copy_, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(commitment_.command); });
}

void FairPlayPanel::reveal()
{
    if (!command_->isHidden())
        return;
    advice_->setText(tr("Its fleet and salt are in this command. If a terminal prints the same figure for "
                        "it, no ship was moved."));
    command_->setPlainText(commitment_.command);
    command_->show();
    copy_->show();
}

void FairPlayPanel::check()
{
    // The job is handed the computer's hit map and never the person's fleet: that is the proof.
    bar_->run(
        [level = level_, map = storage::replay(body_).value().hitMapOf(computer_),
         volleys = volleysOf(storage::replay(body_).value().events(), computer_), seed = seed_,
         habits = body_.habits,
         cache = cache_](const battleship::Progress& progress, const std::stop_token& stop) {
            return battleship::recomputeShots(level, map, volleys, seed, habits, *cache, progress, stop);
        },
        [this](const std::optional<battleship::ShotCheck>& found) { report(found.value()); });
}

void FairPlayPanel::report(const battleship::ShotCheck& check)
{
    if (check.total == 0)
        result_->setText(tr("The computer fired no shots in this game."));
    else if (check.passed())
        result_->setText(
            tr("It never peeked: without your fleet, it fires the same %n shot(s).", nullptr, check.total));
    else
        result_->setText(tr("The check failed: shot %1 of %2 is not the one that the computer chooses. The "
                            "record may have been edited.")
                             .arg(QString::number(check.matching + 1), QString::number(check.total)));
    result_->setFont(kit::scaledFont(font(), 1, QFont::Bold));
    emit checked(result_->text());
}

} // namespace gridfire::ui::replay
