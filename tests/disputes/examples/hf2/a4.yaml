# Model-written disputes. `facts` is what the text says, for the first of `actions`.
- {id: hf2-a-301, ruleset: hf2, text: 'Two colonists each do an op and I pay 2 WT in all, out of my 5.', verdict: legal, cites: [16.0A], actions: [take-turn], facts: {steps: [colonist-operation, colonist-operation], colonists: 2, paid: 2, wt: 5}}
- {id: hf2-a-302, ruleset: hf2, text: my colonist in hand takes income for me, verdict: illegal, cites: [16.0A], actions: [income], facts: {performer: colonist-in-hand}}
- {id: hf2-a-303, ruleset: hf2, text: 'cruiser icon says 3, so the freighter takes three pivots for nothing', verdict: legal, cites: [18.4B], actions: [fly], facts: {craft: freighter, cruiser_bonus: 3, free_pivots_taken: 3}}
