await game.modules.get("keen-ears").api.listen({ dialog: true });
