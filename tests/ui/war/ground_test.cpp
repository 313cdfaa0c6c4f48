#include "ui/board/board_view.h"
#include "war/record/body.h"
#include "war_window.h"

#include <QScreen>

using namespace gridfire;
using test::WarWindow;

/// The picture of the ground that a view keeps, on a board too big to renew in one frame.
class GroundTest : public QObject {
    Q_OBJECT

    class BigBoard {
    public:
        BigBoard(WarWindow& window, const war::Observation& first)
            : scene_(new ui::war_view::BattlefieldScene(first.layout().size, window.preferences())),
              view_(scene_, "Big")
        {
            show(first);
            view_.resize(1400, 1400);
            view_.show();
            WarWindow::settle();
        }

        void show(const war::Observation& view) { scene_->setObservation(view); }
        QImage nextFrame() { return view_.grab().toImage(); }
        /// Unlike nextFrame(), this paints nothing.
        QImage onScreen() const { return view_.screen()->grabWindow(view_.winId()).toImage(); }

    private:
        ui::war_view::BattlefieldScene* scene_;
        ui::board::BoardView view_;
    };

private slots:
    void rainSweepsOverTheWholeMapByItself()
    {
        WarWindow window(test::warScenario(test::kContact));
        war::Observation rainy = window.view();
        rainy.weather = war::Weather::Rain;
        const QImage wanted = BigBoard(window, rainy).onScreen();

        BigBoard board(window, window.view());
        QVERIFY(board.onScreen() != wanted);
        board.show(rainy);
        QTRY_VERIFY(board.onScreen() == wanted);
    }

    void noFrameShowsASideWhatTheOtherHasScouted()
    {
        WarWindow window(test::warScenario(test::kContact));
        const war::Game game = storage::replay(window.record().body.as<storage::WarBody>());
        const QImage wanted = BigBoard(window, game.observe(Seat::Second)).nextFrame();

        BigBoard board(window, game.observe(Seat::First));
        QVERIFY(board.nextFrame() != wanted);
        board.show(game.observe(Seat::Second));
        QVERIFY(board.nextFrame() == wanted);
    }
};

GRIDFIRE_SUITE(GroundTest)
#include "ground_test.moc"
