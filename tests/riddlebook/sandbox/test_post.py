from riddlebook._sandbox.page.post import SINGLY, TOGETHER, Post


def test_a_long_drawings_steps_share_messages_and_other_news_is_never_held():
    sent = []
    post = Post(sent.append)
    steps = [{"drawn": n} for n in range(SINGLY + TOGETHER + 2)]
    told = [*steps, {"asked": "Name?"}, {"drawn": "last"}]
    for news in told:
        post.tell(news)
    assert [len(each) for each in sent] == [1] * SINGLY + [TOGETHER, 3]
    post.flush()
    post.flush()
    assert [news for each in sent for news in each] == told
    assert all(sent)
