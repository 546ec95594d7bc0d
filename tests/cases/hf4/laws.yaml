# Model-written cases.
- id: hf4-fundraise-into-your-own-ideology
  title: Into your own Ideology
  move: {ruleset: hf4, action: fundraise, without: [module-1, module-2, module-3, futures],
    facts: {player: red, elected_into: freedom, stated_income: 1}}
  expect: {verdict: legal, cites: [O2b]}
- id: hf4-fundraise-beside-a-delegate-of-yours
  title: Beside a delegate of yours
  move: {ruleset: hf4, action: fundraise, without: [module-1, module-2, module-3, futures],
    facts: {elected_into: honor, delegate_there: true}}
  expect: {verdict: legal, cites: [O2b, O3]}
- id: hf4-fundraise-nowhere-else
  title: Nowhere else
  move: {ruleset: hf4, action: fundraise, without: [module-1, module-2, module-3, futures],
    facts: {player: red, elected_into: honor, delegate_there: false}}
  expect: {verdict: illegal, cites: [O2b]}
- id: hf4-fundraise-one-delegate
  title: One delegate
  move: {ruleset: hf4, action: fundraise, without: [module-1, module-2, module-3, futures],
    facts: {delegates_added: 2}}
  expect: {verdict: illegal, cites: [O2b, O2]}
- id: hf4-fundraise-not-an-opponents
  title: Not an opponent's
  move: {ruleset: hf4, action: fundraise, without: [module-1, module-2, module-3, futures],
    facts: {delegates_moved: 1, opponents_delegate: true}}
  expect: {verdict: illegal, cites: [O2b]}
- id: hf4-fundraise-honor-pays-for-glory
  title: Honor pays for glory
  move: {ruleset: hf4, action: fundraise, without: [module-1, module-2, module-3, futures],
    facts: {active_law: honor, glory_chits: 3, stated_income: 3}}
  expect: {verdict: legal, cites: [O5b]}
- id: hf4-fundraise-and-nothing-without
  title: And nothing without
  move: {ruleset: hf4, action: fundraise, without: [module-1, module-2, module-3, futures],
    facts: {active_law: honor, glory_chits: 0, stated_income: 1}}
  expect: {verdict: illegal, cites: [O5b]}
- id: hf4-vote-tally-the-star-must-follow
  title: The star must follow
  move: {ruleset: hf4, action: vote-tally, without: [module-1, module-2, module-3, futures],
    facts: {active_law: centrist, votes: [{ideology: honor, delegates: 2}, {ideology: centrist, delegates: 1}], stated_new_law: centrist}}
  expect: {verdict: illegal, cites: [O3a, O3]}
- id: hf4-vote-tally-it-may-stay-in-a-tie
  title: It may stay in a tie
  move: {ruleset: hf4, action: vote-tally, without: [module-1, module-2, module-3, futures],
    facts: {active_law: unity, votes: [{ideology: honor, delegates: 2}, {ideology: unity, delegates: 2}], stated_new_law: unity}}
  expect: {verdict: legal, cites: [O3a]}
- id: hf4-vote-tally-or-move
  title: Or move
  move: {ruleset: hf4, action: vote-tally, without: [module-1, module-2, module-3, futures],
    facts: {active_law: unity, votes: [{ideology: honor, delegates: 2}, {ideology: unity, delegates: 2}], stated_new_law: honor, politics: anarchy}}
  expect: {verdict: legal, cites: [O3a, K2e]}
- id: hf4-vote-tally-legacy-votes-wait
  title: Legacy votes wait
  move: {ruleset: hf4, action: vote-tally, without: [module-1, module-2, module-3, futures],
    facts: {active_law: unity, votes: [{ideology: honor, delegates: 1, legacy_votes: 2}, {ideology: unity, delegates: 2}], stated_new_law: honor}}
  expect: {verdict: illegal, cites: [O3a]}
- id: hf4-vote-tally-and-count-at-the-end
  title: And count at the end
  move: {ruleset: hf4, action: vote-tally, without: [module-1, module-2, module-3, futures],
    facts: {active_law: unity, votes: [{ideology: honor, delegates: 1, legacy_votes: 2}, {ideology: unity, delegates: 2}], final_vote: true, stated_new_law: honor}}
  expect: {verdict: legal, cites: [O6a]}
- id: hf4-vote-tally-an-empty-assembly
  title: An empty assembly
  move: {ruleset: hf4, action: vote-tally, without: [module-1, module-2, module-3, futures],
    facts: {active_law: unity, votes: [], stated_new_law: unity}}
  expect: {verdict: legal, cites: [O3a], later: illegal}
- id: hf4-vote-tally-no-tally-in-war
  title: No tally in War
  move: {ruleset: hf4, action: vote-tally,
    facts: {politics: war}}
  expect: {verdict: illegal, cites: [3C3b]}
- id: hf4-lobby-an-inactive-law
  title: An inactive Law
  move: {ruleset: hf4, action: lobby, without: [module-1, module-2, module-3, futures],
    facts: {ideology: honor, active_law: freedom, paid: 1}}
  expect: {verdict: legal, cites: [O4]}
- id: hf4-lobby-not-the-active-one
  title: Not the active one
  move: {ruleset: hf4, action: lobby, without: [module-1, module-2, module-3, futures],
    facts: {ideology: honor, active_law: honor}}
  expect: {verdict: illegal, cites: [O4]}
- id: hf4-lobby-but-so-in-anarchy
  title: But so in Anarchy
  move: {ruleset: hf4, action: lobby, without: [module-1, module-2, module-3, futures],
    facts: {ideology: honor, active_law: honor, politics: anarchy}}
  expect: {verdict: legal, cites: [O4b]}
- id: hf4-lobby-once-in-a-turn
  title: Once in a Turn
  move: {ruleset: hf4, action: lobby, without: [module-1, module-2, module-3, futures],
    facts: {lobbied: freedom}}
  expect: {verdict: illegal, cites: [O4]}
- id: hf4-lobby-not-under-unity
  title: Not under unity
  move: {ruleset: hf4, action: lobby, without: [module-1, module-2, module-3, futures],
    facts: {active_law: unity}}
  expect: {verdict: illegal, cites: [O5c]}
- id: hf4-lobby-under-unity-in-anarchy
  title: Under unity in Anarchy
  move: {ruleset: hf4, action: lobby, without: [module-1, module-2, module-3, futures],
    facts: {active_law: unity, politics: anarchy}}
  expect: {verdict: legal, cites: [O4b]}
- id: hf4-lobby-centrist-only-in-an-explosion
  title: Centrist only in an explosion
  move: {ruleset: hf4, action: lobby, without: [module-1, module-2, module-3, futures],
    facts: {ideology: centrist, active_law: honor}}
  expect: {verdict: illegal, cites: [O4a]}
- id: hf4-lobby-centrist-out-of-turn
  title: Centrist out of Turn
  move: {ruleset: hf4, action: lobby, without: [module-1, module-2, module-3, futures],
    facts: {ideology: centrist, active_law: honor, pad_explosion: true, own_turn: false}}
  expect: {verdict: legal, cites: [O4a]}
- id: hf4-lobby-free-for-a-loyalist-in-war
  title: Free for a Loyalist in War
  move: {ruleset: hf4, action: lobby, without: [module-3],
    facts: {politics: war, bloc: loyalist, paid: 0}}
  expect: {verdict: legal, cites: [O4b]}
- id: hf4-lobby-not-for-an-independent
  title: Not for an Independent
  move: {ruleset: hf4, action: lobby, without: [module-3],
    facts: {politics: war, bloc: independence}}
  expect: {verdict: illegal, cites: [1D2c]}
- id: hf4-remove-delegate-martial-law
  title: Martial law
  move: {ruleset: hf4, action: remove-delegate, without: [module-1, module-2, module-3, futures],
    facts: {cause: martial-law, active_law: authority}}
  expect: {verdict: legal, cites: [O5d]}
- id: hf4-remove-delegate-only-under-authority
  title: Only under authority
  move: {ruleset: hf4, action: remove-delegate, without: [module-1, module-2, module-3, futures],
    facts: {cause: martial-law, active_law: honor}}
  expect: {verdict: illegal, cites: [O5d]}
- id: hf4-remove-delegate-only-after-a-fundraise
  title: Only after a fundraise
  move: {ruleset: hf4, action: remove-delegate, without: [module-1, module-2, module-3, futures],
    facts: {cause: martial-law, after_fundraise: false}}
  expect: {verdict: illegal, cites: [O5d]}
- id: hf4-remove-delegate-a-purge-takes-one-of-a-color
  title: A purge takes one of a color
  move: {ruleset: hf4, action: remove-delegate, without: [module-1, module-2, module-3, futures],
    facts: {cause: purge, removed: 2}}
  expect: {verdict: illegal, cites: [K2e]}
- id: hf4-remove-delegate-taking-a-cube-back
  title: Taking a cube back
  move: {ruleset: hf4, action: remove-delegate, without: [module-1, module-2, module-3, futures],
    facts: {cause: take-back}}
  expect: {verdict: legal, cites: [G6]}
- id: hf4-pass-baton-the-baton-passes
  title: The baton passes
  move: {ruleset: hf4, action: pass-baton, without: [module-1, module-2, module-3, futures],
    facts: {new_first_player: true}}
  expect: {verdict: legal, cites: [O6b]}
- id: hf4-pass-baton-it-cannot-be-kept
  title: It cannot be kept
  move: {ruleset: hf4, action: pass-baton, without: [module-1, module-2, module-3, futures],
    facts: {new_first_player: false}}
  expect: {verdict: illegal, cites: [O6b]}
- id: hf4-pass-baton-but-under-martial-law
  title: But under martial law
  move: {ruleset: hf4, action: pass-baton, without: [module-1, module-2, module-3, futures],
    facts: {new_first_player: false, active_law: authority}}
  expect: {verdict: legal, cites: [O5d]}
- id: hf4-pass-baton-when-it-cannot-pass
  title: When it cannot pass
  move: {ruleset: hf4, action: pass-baton, without: [module-1, module-2, module-3, futures],
    facts: {new_first_player: true, active_law: authority}}
  expect: {verdict: illegal, cites: [O5d]}
- id: hf4-pass-baton-nor-at-the-end
  title: Nor at the end
  move: {ruleset: hf4, action: pass-baton, without: [module-1, module-2, module-3, futures],
    facts: {new_first_player: false, last_disk: true}}
  expect: {verdict: legal, cites: [O6a]}
- id: hf4-pass-baton-climate-control-keeps-it
  title: Climate Control keeps it
  move: {ruleset: hf4, action: pass-baton, without: [module-1, module-3, futures],
    facts: {new_first_player: false, climate_control: true}}
  expect: {verdict: legal, cites: [2B4c]}
- id: hf4-pass-baton-not-to-a-player-without-a-cube
  title: Not to a player without a cube
  move: {ruleset: hf4, action: pass-baton, without: [module-1, module-2, module-3, futures],
    facts: {new_first_player: true, cube: none-left}}
  expect: {verdict: illegal, cites: [I7f]}
- id: hf4-pass-baton-legacy-votes-stay
  title: Legacy votes stay
  move: {ruleset: hf4, action: pass-baton, without: [module-1, module-2, module-3, futures],
    facts: {legacy_vote_moved: true}}
  expect: {verdict: illegal, cites: [O6]}
- id: hf4-core-072
  title: A lobbied Free Trade Act
  move: {ruleset: hf4, action: free-market, without: [module-1, module-2, module-3, futures],
    facts: {active_law: authority, lobbied: freedom, sold_from: hand, cards_sold: 2, stated_price: 5}}
  expect: {verdict: legal, cites: ["O4", "O5a"], figures: {lobby_cost: 1, price: 5}}
  figure_names: {aqua: price, cost: lobby_cost}
- id: hf4-core-073
  title: No lobbying under unity
  move: {ruleset: hf4, action: lobby, without: [module-1, module-2, module-3, futures],
    facts: {active_law: unity, politics: peace, aqua: 4, paid: 1, ideology: equality}}
  expect: {verdict: illegal, cites: ["O5c"]}
- id: hf4-core-106
  title: Module 3 overrides lobbying in War
  move: {ruleset: hf4, action: lobby, without: [module-1, module-2, futures],
    facts: {politics: war, player: red, aqua: 5, ideology: freedom, corrupt: false}}
  expect: {verdict: illegal, cites: ["3A3f|3D2e|3C3b"]}
- id: hf4-fundraise-round-the-ring
  title: Neighbors are on the placard
  move: {ruleset: hf4, action: fundraise, without: [module-1, module-2, module-3, futures],
    facts: {moved_from: honor, moved_to: unity}}
  expect: {verdict: undecidable, cites: [O2b, Ob], asks: to_adjacent}
- id: hf4-fundraise-through-the-center
  title: Centrist borders on all
  move: {ruleset: hf4, action: fundraise, without: [module-1, module-2, module-3, futures],
    facts: {moved_from: honor, moved_to: centrist}}
  expect: {verdict: legal, cites: [O2b]}
- id: hf4-free-market-lobbied-under-unity
  title: No lobbied Law under unity
  move: {ruleset: hf4, action: free-market, without: [module-1, module-2, module-3, futures],
    facts: {active_law: unity, lobbied: freedom, sold_from: hand, cards_sold: 2}}
  expect: {verdict: illegal, cites: [O5c]}
- id: hf4-fundraise-two-steps
  title: One step only
  move: {ruleset: hf4, action: fundraise, without: [module-1, module-2, module-3, futures],
    facts: {delegates_moved: 1, steps: 2}}
  expect: {verdict: illegal, cites: [O2b]}
