# Model-written moves for: election, activism, enforce-policy, use-privilege.

- id: hf2-015
  title: A tied bid is lost
  move: {ruleset: hf2, action: election, facts: {in_power: nobody, bid: 1, opponent_bid: 0, colonists: [{owner: you, loyal_to: opponent, votes: 1}], bids_returned: true}}
  expect: {verdict: illegal, cites: [16.6A]}
  figure_names: {orange_votes: votes, red_votes: opponent_votes}
- id: hf2-016
  title: War votes go to the owner
  move: {ruleset: hf2, action: election, facts: {emancipator: nobody, politics: war, bid: 1, opponent_bid: 2, colonists: [{owner: you, loyal_to: opponent, votes: 2}, {owner: opponent, robot: true, votes: 1}], stated_winner: you, spaces_moved: 1}}
  expect: {verdict: legal, cites: [16.6A]}
  figure_names: {green_votes: votes, white_votes: opponent_votes}
- id: hf2-election-ten-wt-may-be-bid
  title: Ten WT may be bid
  move: {ruleset: hf2, action: election, facts: {bid: 10, wt: 10, spaces_moved: 1}}
  expect: {verdict: legal, cites: [16.6A], figures: {votes: 10}}
- id: hf2-election-eleven-may-not
  title: Eleven may not
  move: {ruleset: hf2, action: election, facts: {bid: 11}}
  expect: {verdict: illegal, cites: [16.6A], remedy: {bid: 10}}
- id: hf2-election-disk-moves-one-spot
  title: The disk moves one spot
  move: {ruleset: hf2, action: election, facts: {bid: 1, spaces_moved: 2}}
  expect: {verdict: illegal, cites: [16.6A]}
- id: hf2-election-cosmonauts-vote-for-their-button
  title: Cosmonauts vote for their button in peace
  move: {ruleset: hf2, action: election, facts: {bid: 1, opponent_bid: 0, colonists: [{owner: you, loyal_to: opponent}], in_power: nobody}}
  expect: {verdict: legal, cites: [16.6A], figures: {votes: 1, opponent_votes: 1, winner: nobody}}
- id: hf2-election-tie-with-nobody-in-power
  title: A tie with nobody in power moves nothing
  move: {ruleset: hf2, action: election, facts: {bid: 1, opponent_bid: 1, in_power: nobody, spaces_moved: 1}}
  expect: {verdict: illegal, cites: [16.6A]}
- id: hf2-election-tie-leaves-disk
  title: A tie leaves the disk
  move: {ruleset: hf2, action: election, facts: {bid: 1, opponent_bid: 1, in_power: nobody, spaces_moved: 0}}
  expect: {verdict: legal, cites: [16.6A]}
- id: hf2-election-colonists-vote-for-their-owner
  title: Colonists vote for their owner in War
  move: {ruleset: hf2, action: election, facts: {bid: 0, opponent_bid: 1, politics: war, colonists: [{owner: you, loyal_to: opponent, votes: 2}], stated_winner: you}}
  expect: {verdict: legal, cites: [16.6A, 20.3B], figures: {votes: 2}}
- id: hf2-election-unfree-robots-have-no-vote
  title: Unfree robots have no vote
  move: {ruleset: hf2, action: election, facts: {emancipator: nobody, bid: 0, politics: war, colonists: [{robot: true}], stated_votes: 1}}
  expect: {verdict: illegal, cites: [16.6A], figures: {votes: 0}}
- id: hf2-election-robots-vote-for-emancipator
  title: Robots vote for the Emancipator
  move: {ruleset: hf2, action: election, facts: {bid: 0, emancipator: you, colonists: [{robot: true, owner: opponent}], stated_votes: 1}}
  expect: {verdict: legal, cites: [20.3B], says: "Your vote count: 1, as stated"}
- id: hf2-election-losers-bid-in-base-game
  title: A loser's bid is in the base game
  move: {ruleset: hf2, action: election, facts: {bid: 1, opponent_bid: 3, bids_returned: true}}
  expect: {verdict: undecidable, cites: ['16.6']}
- id: hf2-politics-rival-bids-eleven
  title: The rival's bid is capped too
  move: {ruleset: hf2, action: election, facts: {bid: 3, opponent_bid: 11}}
  expect: {verdict: illegal, cites: [16.6A]}
- id: hf2-politics-rival-bids-ten
  title: The rival may bid ten
  move: {ruleset: hf2, action: election, facts: {bid: 3, opponent_bid: 10}}
  expect: {verdict: legal, cites: [16.6A], says: "A secret bid is 10 WT"}
- id: hf2-r1-12
  title: In war a human votes for its owner and a robot not at all
  move:
    ruleset: hf2
    action: election
    facts: {player: green, politics: war, bid: 3, opponent_bid: 6, emancipator: nobody, stated_winner: you,
      colonists: [{owner: you, loyal_to: opponent, votes: 2, robot: false, in_space: true}, {owner: you,
      votes: 2, robot: true, in_space: true}]}
  expect: {verdict: illegal, cites: ["16.6A"], figures: {votes: 5, opponent_votes: 6}}
- id: hf2-r3-11
  title: Eleven WT is over the ballot limit
  move: {ruleset: hf2, action: election, facts: {player: orange, bid: 11, wt: 14}}
  expect: {verdict: illegal, cites: ["16.6A"]}
- id: hf2-tie-winner-in-power
  title: The player in power may not award a tied election to himself
  move: {ruleset: hf2, action: election, facts: {bid: 3, opponent_bid: 3, in_power: you, stated_winner: you}}
  expect: {verdict: legal, cites: [16.6A]}
- id: hf2-election-player-in-power-may-give-tie
  title: The player in power may give a tie away
  move: {ruleset: hf2, action: election, facts: {bid: 3, opponent_bid: 3, in_power: you, stated_winner: opponent}}
  expect: {verdict: legal, cites: [16.6A]}
- id: hf2-017
  title: Activism turns on the sector
  move: {ruleset: hf2, action: activism, facts: {player: purple, wt: 6}}
  expect: {verdict: needs-facts, cites: ['16.6'], asks: sunspot}
- id: hf2-activism-blue-allows-it
  title: Blue allows it
  move: {ruleset: hf2, action: activism, facts: {sunspot: blue}}
  expect: {verdict: legal, cites: ['16.6']}
- id: hf2-activism-red-does-not
  title: Red does not
  move: {ruleset: hf2, action: activism, facts: {sunspot: red}}
  expect: {verdict: illegal, cites: ['16.6']}
- id: hf2-r3-10
  title: A financier calls an election in the blue sector
  move: {ruleset: hf2, action: activism, facts: {player: green, sunspot: blue, performer: colonist, colonist_specialties: [finance], wt: 3}}
  expect: {verdict: legal, cites: ["16.6"]}
- id: hf2-r3-28
  title: Activism turns on the sector
  move: {ruleset: hf2, action: activism, facts: {player: purple}}
  expect: {verdict: needs-facts, cites: ["16.6"]}
- id: hf2-activism-specialty-means-that-colonist-performs
  title: A specialty means that a colonist performs
  move: {ruleset: hf2, action: activism, facts: {sunspot: blue, colonist_specialties: [science]}}
  expect: {verdict: illegal, cites: [16.0A], assumes: [performer]}
- id: hf2-enforce-policy-politys-color-on-end-page
  title: A polity's color is on the end page
  move: {ruleset: hf2, action: enforce-policy, facts: {in_power: you, color_disputed: true}}
  expect: {verdict: undecidable, cites: ['14.4']}
- id: hf2-enforce-policy-green-must-enforce
  title: Green must enforce
  move: {ruleset: hf2, action: enforce-policy, facts: {player: green, in_power: you, enforced: false}}
  expect: {verdict: illegal, cites: ['14.4']}
- id: hf2-enforce-policy-purple-need-not
  title: Purple need not
  move: {ruleset: hf2, action: enforce-policy, facts: {player: purple, in_power: you, enforced: false}}
  expect: {verdict: legal, cites: ['14.4']}
- id: hf2-enforce-policy-egalitarianism-takes-2
  title: Egalitarianism takes 2
  move: {ruleset: hf2, action: enforce-policy, facts: {in_power: you, politics: egalitarianism, stated_levy: 2}}
  expect: {verdict: legal, cites: ['14.4'], figures: {levy: 2}, says: "The levy in WT: 2, as stated"}
- id: hf2-enforce-policy-purples-bernal-immune-to-levy
  title: Purple's Bernal is immune to the levy
  move: {ruleset: hf2, action: enforce-policy, facts: {in_power: you, politics: egalitarianism, opponent_political_bernal: true}}
  expect: {verdict: illegal, cites: [19.5A]}
- id: hf2-enforce-policy-purple-ignores-policy
  title: Purple ignores a policy
  move: {ruleset: hf2, action: enforce-policy, facts: {player: purple, in_power: opponent, enforced: false, bernal_promoted: true}}
  expect: {verdict: legal, cites: [19.5A], says: Purple's promoted Bernal lets it}
- id: hf2-enforce-policy-policys-effect-in-base-game
  title: A policy's effect is in the base game
  move: {ruleset: hf2, action: enforce-policy, facts: {in_power: you, effect_disputed: true}}
  expect: {verdict: undecidable, cites: ['14.4']}
- id: hf2-use-privilege-white-loses-privilege-in-war
  title: White loses its privilege in War
  move: {ruleset: hf2, action: use-privilege, facts: {privilege: launch-fees, player: white, politics: war}}
  expect: {verdict: illegal, cites: [14.2E]}
- id: hf2-use-privilege-red-keeps-privilege-in-anarchy
  title: Red keeps its privilege in Anarchy
  move: {ruleset: hf2, action: use-privilege, facts: {privilege: other-faction-privilege, player: red, politics: anarchy}}
  expect: {verdict: legal, cites: [14.2E], says: Your Faction Privilege is working}
- id: hf2-use-privilege-whites-bernal-at-ganymede-ends
  title: White's Bernal at Ganymede ends launch fees
  move: {ruleset: hf2, action: use-privilege, facts: {privilege: launch-fees, player: white, bernal_at_home: false}}
  expect: {verdict: illegal, cites: [19.3A], remedy: {ersatz_bernal: true}}
- id: hf2-use-privilege-ersatz-restores-privilege
  title: An Ersatz restores the privilege
  move: {ruleset: hf2, action: use-privilege, facts: {privilege: launch-fees, player: white, bernal_at_home: false, ersatz_bernal: true}}
  expect: {verdict: legal, cites: [19.3B], says: Your Faction Privilege is working}
- id: hf2-use-privilege-powersat-pushes-no-gw-thruster
  title: The Powersat pushes no GW thruster
  move: {ruleset: hf2, action: use-privilege, facts: {privilege: powersat, player: green, thruster: gw}}
  expect: {verdict: illegal, cites: ['14.7']}
- id: hf2-use-privilege-un-taxes-claim
  title: The UN taxes a claim
  move: {ruleset: hf2, action: use-privilege, facts: {privilege: un-taxes, player: purple, stated_tax: 1}}
  expect: {verdict: legal, cites: ['14.7'], figures: {tax: 1}, says: "The UN's tax in WT: 1, as stated"}
- id: hf2-use-privilege-un-taxes-no-claim-jump
  title: The UN taxes no claim jump
  move: {ruleset: hf2, action: use-privilege, facts: {privilege: un-taxes, player: purple, placed: claim-jump}}
  expect: {verdict: illegal, cites: ['14.7']}
- id: hf2-use-privilege-bernal-privilege-survives-war-and
  title: A Bernal Privilege survives War and travel
  move: {ruleset: hf2, action: use-privilege, facts: {privilege: prc-free-pivot, player: red, politics: war, bernal_at_home: false, bernal_promoted: true}}
  expect: {verdict: legal, cites: [19.5A], says: A promoted Bernal keeps its}
- id: hf2-use-privilege-bernal-privilege-needs-promotion
  title: A Bernal Privilege needs promotion
  move: {ruleset: hf2, action: use-privilege, facts: {privilege: bernal-privilege, bernal_promoted: false}}
  expect: {verdict: illegal, cites: [14.2E]}
- id: hf2-use-privilege-greens-bernal-adrift-pushes-nothing
  title: Green's Bernal adrift pushes nothing
  move: {ruleset: hf2, action: use-privilege, facts: {privilege: esa-push-factory, player: green, bernal_promoted: true, bernal_at_home: false, has_dirtside: false}}
  expect: {verdict: illegal, cites: [14.5C]}
- id: hf2-use-privilege-no-privilege-aboard-starship
  title: No privilege aboard a starship
  move: {ruleset: hf2, action: use-privilege, with: [interstellar], facts: {privilege: bernal-privilege, bernal_promoted: true, in_starship: true}}
  expect: {verdict: illegal, cites: [24.1E]}
- id: hf2-use-privilege-bernal-not-yet-aboard-keeps
  title: A Bernal not yet aboard keeps it
  move: {ruleset: hf2, action: use-privilege, with: [interstellar], facts: {privilege: bernal-privilege, bernal_promoted: true}}
  expect: {verdict: legal, cites: [19.5A], says: A promoted Bernal keeps its}
- id: hf2-use-privilege-bernal-privilege-asks-whether-it-is
  title: A Bernal Privilege asks whether it is promoted
  move: {ruleset: hf2, action: use-privilege, facts: {privilege: nasa-science, player: white}}
  expect: {verdict: needs-facts, cites: [19.5A], asks: bernal_promoted}
- id: hf2-use-privilege-no-bernal-privilege-without-bernals
  title: No Bernal Privilege without Bernals
  move: {ruleset: hf2, action: use-privilege, without: [bernal], facts: {privilege: nasa-science, player: white}}
  expect: {verdict: illegal, cites: [14.2B]}
- id: hf2-the-player-in-power-passes-over-an-immune-purple
  title: The player in power passes over an immune Purple
  move: {ruleset: hf2, action: enforce-policy, facts: {player: green, in_power: you, enforced: false, opponent_political_bernal: true}}
  expect: {verdict: legal, cites: [19.5A]}
- id: hf2-an-immune-purple-pays-no-levy
  title: An immune Purple pays no levy
  move: {ruleset: hf2, action: enforce-policy, facts: {player: green, in_power: you, politics: egalitarianism, stated_levy: 0, opponent_political_bernal: true}}
  expect: {verdict: legal, cites: [19.5A]}
- id: hf2-the-levys-amount-needs-no-word-on-who-is-in-power
  title: The levy's amount needs no word on who is in power
  move: {ruleset: hf2, action: enforce-policy, facts: {politics: egalitarianism, stated_levy: 2}}
  expect: {verdict: legal, cites: ['14.7']}
- id: hf2-capitalism-takes-no-levy
  title: Capitalism takes no levy
  move: {ruleset: hf2, action: enforce-policy, facts: {politics: capitalism, in_power: you, stated_levy: 2}}
  expect: {verdict: illegal, cites: ['14.7']}
- id: hf2-purples-own-promoted-bernal-stops-the-levy
  title: Purple's own promoted Bernal stops the levy
  move: {ruleset: hf2, action: enforce-policy, facts: {politics: egalitarianism, in_power: opponent, player: purple, bernal_promoted: true, stated_levy: 2}}
  expect: {verdict: illegal, cites: [19.5A]}
