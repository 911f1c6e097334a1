package phones

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"numberhunt/game"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/testkit/fakephone"
)

func TestAMessageWakesTheGameAndIsTimedWhenItArrives(t *testing.T) {
	onMadeUpNetwork(t, func(r *rig) {
		phone := (&fakephone.Phone{Client: r.client(ann), Language: "pt-BR,pt;q=0.9, en;q=0.8"}).Open(r.T, r.URL())
		same(t, fmt.Sprint(r.Poll(nil)[0].Languages), "[pt-BR pt en]")
		time.Sleep(time.Minute)
		same(t, r.wakes.Load(), 1) // and not for heartbeats

		sent, message := time.Now(), view.Message{Kind: view.Tap, Cell: 7, Number: 42}
		same(t, phone.Send(message), http.StatusNoContent)
		same(t, r.wakes.Load(), 2)
		time.Sleep(time.Second)
		if e := r.Poll(nil); len(e) != 1 || e[0].Kind != Said || e[0].Phone != 1 || e[0].Message != message || !e[0].At.Equal(sent) {
			t.Errorf("%+v", e)
		}
	})
}

func TestRepeatedAndOvertakenPostsCountOnceAndInOrder(t *testing.T) {
	onMadeUpNetwork(t, func(r *rig) {
		phone := r.join(ann)
		for _, body := range []string{taps(1, 2), taps(1), taps(1, 2), taps(2, 3), taps(6), taps(4, 5), taps(0, -1)} {
			same(t, phone.Post(body), http.StatusNoContent)
		}
		phone.Wake()
		phone.Post(taps(6, 7))
		r.expect("1 joined, 1 tap 1, 1 tap 2, 1 tap 3, 1 tap 6, 1 tap 7")
	})
}

func TestEveryTapCountsOnceWhateverTheNetworkDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var r room
		defer r.close()
		c := caller{page: "p"}
		c.token, _, _ = r.listen(c)
		var unanswered []numbered
		var onTheWay [][]numbered
		count := rapid.IntRange(1, messagesPerSecond).Draw(t, "taps")
		for n := 1; n <= count; n++ {
			unanswered = append(unanswered, numbered{n, view.Message{Cell: game.Cell(n)}})
			onTheWay = append(onTheWay, slices.Clone(unanswered))
			for _, post := range rapid.SliceOfN(rapid.SampledFrom(onTheWay), 0, 3).Draw(t, "arrivals") {
				if r.hear(c, post); rapid.Bool().Draw(t, "answered") {
					unanswered = slices.DeleteFunc(unanswered, func(m numbered) bool { return m.N <= post[len(post)-1].N })
				}
			}
		}
		r.hear(c, unanswered)
		said := r.poll(nil)[1:]
		for i, e := range said {
			if e.Message.Cell != game.Cell(i+1) {
				t.Fatalf("tap %d came in place %d", e.Message.Cell, i+1)
			}
		}
		if len(said) != count {
			t.Fatalf("%d of %d taps came", len(said), count)
		}
	})
}

func TestAPhoneIsLostAfterTwoSecondsOfSilenceAndComesBack(t *testing.T) {
	onMadeUpNetwork(t, func(r *rig) {
		phone := r.join(ann)
		r.join(bo)
		r.expect("1 joined, 2 joined")
		phone.Sleep()
		time.Sleep(2*time.Second - time.Millisecond)
		r.expect("")
		time.Sleep(time.Millisecond)
		r.expect("1 lost")
		same(t, r.wakes.Load(), 2)

		r.Show(1, card("paused"))
		time.Sleep(time.Hour)
		phone.Wake()
		phone.Await(heading("paused"))
		phone.Post(taps(1))
		r.expect("1 back, 1 tap 1")
	})
}

func TestAReloadKeepsThePhoneAndShutsOutTheOldPage(t *testing.T) {
	onMadeUpNetwork(t, func(r *rig) {
		old := r.join(ann)
		r.Show(1, card("yours"))
		old.Post(taps(1, 2))
		fresh := (&fakephone.Phone{Client: r.client(ann), Token: old.Token}).Open(r.T, r.URL())
		fresh.Await(heading("yours"))
		same(t, old.AwaitBye(), "replaced")
		same(t, old.Post(taps(1, 2, 3)), http.StatusConflict)
		old.Wake()
		same(t, old.AwaitBye(), "replaced")
		fresh.Post(taps(1))
		r.expect("1 joined, 1 tap 1, 1 tap 2, 1 tap 1")
	})
}

func TestANewScanFromALostPhoneGetsItBack(t *testing.T) {
	onMadeUpNetwork(t, func(r *rig) {
		old := r.join(ann)
		r.Show(1, card("yours"))
		old.Sleep()
		time.Sleep(Silence)
		r.expect("1 joined, 1 lost")
		r.join(bo)
		r.expect("2 joined")
		r.join(ann).Await(heading("yours"))
		r.expect("1 back")
		same(t, old.Post(taps(1)), http.StatusGone)
		r.join(ann) // the phone is not silent now
		r.expect("3 joined")
	})
}

func TestATokenActsOnlyForItsOwnPhone(t *testing.T) {
	onMadeUpNetwork(t, func(r *rig) {
		first, second := r.join(ann), r.join(bo)
		r.Show(1, card("first"))
		r.Show(2, card("second"))
		first.Await(heading("first"))
		second.Await(heading("second"))
		second.Post(`[{"n":1,"kind":"tap","cell":1,"phone":1,"seat":0,"id":1}]`)
		for token, want := range map[string]int{"": http.StatusGone, first.Token[1:]: http.StatusGone, second.Token: http.StatusConflict} {
			same(t, r.ask(bo, "POST", r.URL()+"/send?page="+first.Page+"&token="+token, taps(2)).StatusCode, want)
		}
		r.expect("1 joined, 2 joined, 2 tap 1")
	})
}

func TestARemovedPhoneIsToldAndItsTokenStopsWorking(t *testing.T) {
	onMadeUpNetwork(t, func(r *rig) {
		phone, other := r.join(ann), r.join(bo)
		r.expect("1 joined, 2 joined")
		phone.Post(taps(1))
		other.Post(taps(2))
		r.Remove(1)
		same(t, phone.AwaitBye(), "removed")
		same(t, phone.Post(taps(3)), http.StatusGone)
		same(t, phone.Open(r.T, r.URL()).AwaitBye(), "removed")
		time.Sleep(time.Minute)
		r.expect("2 tap 2")
		r.join(ann)
		r.expect("3 joined")
	})
}

func TestPagesThatOnlyLookTakeNoPlace(t *testing.T) {
	onMadeUpNetwork(t, func(r *rig) {
		for range 200 {
			response, err := r.client(stranger).Get(r.URL() + "/events?page=p")
			if err != nil {
				t.Fatal(err)
			}
			_ = response.Body.Close()
			synctest.Wait()
		}
		same(t, len(r.room.phones), maxVisitors)
		r.join(ann)
		r.expect("1 joined")
	})
}

func TestOnePhoneTooManyIsToldSo(t *testing.T) {
	onMadeUpNetwork(t, func(r *rig) {
		for i := range maxPhones {
			r.join(fmt.Sprint("192.168.2.", i)).Sleep()
		}
		same(t, r.join(ann).AwaitBye(), "full")
		r.Remove(5)
		r.Poll(nil)
		r.join(ann)
		r.expect("33 joined")
	})
}

// listenAs takes over a phone's stream, and leaves the reading to the test.
func (r *rig) listenAs(p *fakephone.Phone) io.Reader {
	p.Sleep()
	return r.connect(ann, "GET /"+r.site.secret+"/events"+query(p)+" HTTP/1.0\r\nHost: phone.test\r\n\r\n")
}

// linesFor is what a stream sends from now until the time is up.
func linesFor(stream io.Reader, d time.Duration) string {
	var text strings.Builder
	for lines, end := bufio.NewScanner(stream), time.Now().Add(d); lines.Scan() && !time.Now().After(end); {
		text.WriteString(lines.Text() + "\n")
	}
	return text.String()
}

func TestASlowPhoneHoldsUpNothingAndGetsOnlyTheLatestState(t *testing.T) {
	onMadeUpNetwork(t, func(r *rig) {
		stream, other := r.listenAs(r.join(ann)), r.join(bo)
		start := time.Now()
		for i := range 1000 {
			r.Show(1, card(strconv.Itoa(i)))
			r.Show(2, card(strconv.Itoa(i)))
			synctest.Wait()
		}
		same(t, time.Since(start), 0)
		other.Await(heading("999"))
		sent := linesFor(stream, time.Second)
		same(t, strings.Count(sent, "event: state"), 1)
		same(t, strings.Contains(sent, `"heading":"999"`), true)
	})
}

func TestAStreamThatIsNeverReadIsClosed(t *testing.T) {
	onMadeUpNetwork(t, func(r *rig) {
		stream := r.listenAs(r.join(ann))
		time.Sleep(Silence + time.Millisecond)
		_, err := stream.Read(make([]byte, 1))
		same(t, err, io.EOF)
	})
}

func TestTheStreamBeatsQuicklyOnlyInPlayAndRepeatsNoState(t *testing.T) {
	onMadeUpNetwork(t, func(r *rig) {
		phone := r.join(ann)
		for state, beats := range map[view.State]int{card("lobby"): 2 * 30, {Board: &view.Board{}}: 30_000 / 60} {
			r.Show(1, state)
			same(t, strings.Count(linesFor(r.listenAs(phone), 30*time.Second), "event: beat"), beats)
		}
		r.Show(1, card("again"))
		stream := r.listenAs(phone)
		time.AfterFunc(time.Second, func() { r.Show(1, card("again")) })
		same(t, strings.Count(linesFor(stream, 2*time.Second), "event: state"), 1)
	})
}

func TestANameCannotBreakOutOfItsEvent(t *testing.T) {
	onMadeUpNetwork(t, func(r *rig) {
		const name = "</b>\n\nevent: bye\r\ndata: \"removed\"\n\n"
		phone := r.join(ann)
		r.Show(1, card(name))
		phone.Await(heading(name))
	})
}

func TestAFrameOfPollingAndShowingAllocatesNothing(t *testing.T) {
	s := &Server{room: &room{}}
	defer s.room.close()
	c := caller{page: "p"}
	c.token, _, _ = s.room.listen(c)
	s.room.hear(c, nil)
	events, states := s.Poll(nil), []view.State{card("one"), card("two")}
	same(t, testing.AllocsPerRun(100, func() {
		events = s.Poll(events[:0])
		s.Show(1, states[0])
		s.Show(1, states[1])
	}), 0)
}
