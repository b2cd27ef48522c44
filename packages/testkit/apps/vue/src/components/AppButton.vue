<script setup>
defineProps({ quiet: Boolean, type: { type: String, default: 'button' } });
</script>

<template>
  <button :type="type" class="button" :class="{ quiet }"><slot /></button>
</template>

<style scoped>
.button {
  padding: 8px 16px;
  border: 1px solid var(--accent);
  border-radius: 4px;
  background: var(--accent);
  color: #fff;
  font: inherit;
}

.quiet {
  background: none;
  color: var(--accent);
}
</style>
