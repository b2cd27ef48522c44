<script setup>
import InfoCard from '../components/InfoCard.vue';
import { trails } from '../data.js';
</script>

<template>
  <h1>Our trails</h1>
  <div class="grid">
    <InfoCard v-for="trail in trails" :key="trail.name" :title="trail.name">
      <img class="photo" :src="trail.image" :alt="trail.name" />
      <p>{{ trail.note }}</p>
      <span class="distance">{{ trail.km }} km</span>
    </InfoCard>
  </div>
</template>

<style scoped>
.grid {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(240px, 1fr));
  gap: 16px;
}

.photo {
  display: block;
  width: 100%;
  height: 130px;
  object-fit: cover;
}

.distance {
  padding: 2px 10px;
  border-radius: 12px;
  background: #dcfce7;
  color: #14532d;
  font-size: 13px;
}
</style>
